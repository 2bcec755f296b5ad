// The frame inside an <inkling-figure>. The element is its way to the hub.

import { connect, portFromParent } from "../hub/channel.js";
import { runFigure } from "./figure-view.js";
import { compile } from "../hub/programs.js";

portFromParent().then((port) => {
  const { call } = connect(port, async () => ({}));
  // A compiled program cannot cross between sites, but its bytes can.
  runFigure(call, async (_, onProgress) => {
    const { bytes } = await call({ op: "program" }, (_, { value: [bytes, total] }) => onProgress(bytes, total));
    return compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  });
});
