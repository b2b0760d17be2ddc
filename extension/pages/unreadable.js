import { address, savedPort } from "../background/server.js";

/** @type {HTMLAnchorElement} */ (document.getElementById("home")).href = address(await savedPort());
