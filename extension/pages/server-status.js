// Shows, live, whether Askance answers on the chosen port.

import { serverFailure, serverPage } from "../background/server.js";
import { readSettings } from "../background/settings.js";

const POLL_MS = 1500;
const status = /** @type {HTMLElement} */ (document.getElementById("server"));
const home = /** @type {HTMLAnchorElement} */ (document.getElementById("home"));

/**
 * Returns the sentences that say whether Askance runs, and what to do if it does not.
 * @param {number} port
 * @param {Failure | undefined} problem
 */
function statusText(port, problem) {
  const say = (/** @type {string} */ key) => chrome.i18n.getMessage(key, [String(port), problem?.command ?? ""]);
  if (!problem) return say("running");
  const help = problem.command ? "startHelp" : `${problem.failure}Help`;
  return `${say(`${problem.failure}Label`)}. ${say(help)}`;
}

/** Asks the server how it is, and shows the answer unless the port has been changed meanwhile. */
async function showStatus() {
  const { port } = await readSettings();
  const problem = await serverFailure(port);
  if (port !== (await readSettings()).port) return;
  const text = statusText(port, problem);
  // A screen reader would read out each rewrite, changed or not.
  if (status.textContent !== text) status.textContent = text;
  status.className = problem ? "notice warning" : "notice";
  Object.assign(home, { href: serverPage(port), hidden: Boolean(problem) });
}

chrome.storage.local.onChanged.addListener(showStatus);
setInterval(() => document.hidden || showStatus(), POLL_MS);
await showStatus();
