// The frame inside an <inkling-figure>. The element is its way to the hub.

import { connect, portFromParent } from "./channel.js";
import { runFigure } from "./figure-view.js";
import { compile } from "./files.js";

portFromParent().then((port) => {
  const { call } = connect(port, async () => ({}));
  // A compiled program cannot cross between sites, but its bytes can.
  runFigure(call, async () => compile(/** @type {Uint8Array<ArrayBuffer>} */ ((await call({ op: "program" })).bytes)));
});
