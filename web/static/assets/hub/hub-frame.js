// The hidden frame that holds the hub for a page on another origin.

import { connect } from "./channel.js";
import { portFromParent } from "./frames.js";
import { createHub } from "./hub.js";

portFromParent().then((port) => connect(port, createHub()));
