// The frame inside an <inkling-figure>. The element is its way to the hub.

import { connect } from "../hub/channel.js";
import { portFromParent } from "../hub/frames.js";
import { compile } from "../hub/programs.js";
import { greeter } from "../hub/service.js";
import { runFigure } from "./figure-view.js";

portFromParent().then((port) => {
  const { call } = connect(port, greeter);
  runFigure(call, async (program, onProgress) => {
    const { bytes } = await call({ op: "program", value: program }, (name, event) => {
      if (name === "download") onProgress(event.value.done, event.value.total);
    });
    return compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  });
});
