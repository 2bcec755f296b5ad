// The frame inside an <inkling-figure>. The element is its way to the hub.

import { connect } from "../hub/channel.js";
import { portFromParent } from "../hub/frames.js";
import { programFrom } from "../hub/programs.js";
import { greeter } from "../hub/service.js";
import { runFigure } from "./figure-view.js";

portFromParent().then((port) => {
  const { call } = connect(port, greeter);
  runFigure(call, (program, onProgress) => programFrom(call, program, onProgress));
});
