// Shows, live, whether Askance answers on the chosen port.

import { address, findServer } from "../background/server.js";
import { readSettings } from "../background/settings.js";

const status = /** @type {HTMLElement} */ (document.getElementById("server"));
const home = /** @type {HTMLAnchorElement} */ (document.getElementById("home"));

async function showStatus() {
  const { port } = await readSettings();
  const trouble = await findServer(port);
  if (port !== (await readSettings()).port) return;
  const keys = trouble
    ? [`${trouble.failure}Label`, trouble.command ? "startHelp" : `${trouble.failure}Help`]
    : ["running"];
  const values = [String(port), trouble?.command ?? ""];
  const text = keys.map((key) => chrome.i18n.getMessage(key, values)).join(". ");
  // A screen reader would read out each rewrite, changed or not.
  if (status.textContent !== text) status.textContent = text;
  status.className = trouble ? "notice warning" : "notice";
  Object.assign(home, { href: address(port), hidden: Boolean(trouble) });
}

chrome.storage.local.onChanged.addListener(showStatus);
setInterval(() => document.hidden || showStatus(), 1500);
await showStatus();
