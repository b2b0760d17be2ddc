// Lets the reader set the port, and says whether Askance answers there.

import { findServer, savedPort } from "../background/server.js";

const input = /** @type {HTMLInputElement} */ (document.getElementById("port"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

async function showStatus() {
  const trouble = await findServer(await savedPort());
  status.textContent = chrome.i18n.getMessage(trouble ? `${trouble.failure}Label` : "running", input.value);
}

input.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  await chrome.storage.local.set({ format: 1, port: input.valueAsNumber });
  await showStatus();
});

input.valueAsNumber = await savedPort();
await showStatus();
