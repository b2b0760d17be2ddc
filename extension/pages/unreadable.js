// Links to the server's own page, where the reader can paste what the extension cannot read.

import { serverPage } from "../background/server.js";
import { readSettings } from "../background/settings.js";

const link = /** @type {HTMLAnchorElement} */ (document.getElementById("home"));
const { port } = await readSettings();
link.href = serverPage(port);
