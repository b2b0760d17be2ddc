import { address } from "../background/server.js";
import { readSettings } from "../background/settings.js";

/** @type {HTMLAnchorElement} */ (document.getElementById("home")).href = address((await readSettings()).port);
