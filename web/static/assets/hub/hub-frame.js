// The hidden frame that holds the hub for a page on another origin.

import { connect, portFromParent } from "./channel.js";
import { hub } from "./hub.js";

portFromParent().then((port) => connect(port, hub));
