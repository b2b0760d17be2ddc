// Lists, erases and exports the reader's corrections.

import { listCorrections } from "../background/corrections.js";
import { byId, removableItem } from "./elements.js";

/** How much of its text names an article that has no headline. */
const OPENING_LENGTH = 70;

/**
 * Erases the corrections with these keys.
 * @param {string | string[]} keys
 */
const erase = (keys) => chrome.storage.local.remove(keys);

/**
 * Returns one line that gives a correction's headline, label and day.
 * @param {Correction} correction
 */
function summaryOf({ title, text, label, date }) {
  const headline = title || `${text.slice(0, OPENING_LENGTH)}…`;
  const labelName = chrome.i18n.getMessage(label === "reliable" ? "isReliable" : "isUnreliable");
  const [day] = date.split("T");
  return `${headline} · ${labelName} · ${day}`;
}

/** Lists and counts the corrections. */
async function showCorrections() {
  const kept = await listCorrections();
  const items = kept.map(([key, correction]) => removableItem(summaryOf(correction), "erase", () => erase(key)));
  byId("corrections").replaceChildren(...items);
  byId("correction-count").textContent = chrome.i18n.getMessage("correctionCount", [String(kept.length)]);
  byId("export").disabled = byId("erase").disabled = kept.length === 0;
}

byId("export").addEventListener("click", async () => {
  const lines = (await listCorrections()).map(([, correction]) => `${JSON.stringify(correction)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: "askance-corrections.jsonl" }).click();
});

byId("erase").addEventListener("click", async () => {
  if (confirm(chrome.i18n.getMessage("eraseAllSure"))) await erase((await listCorrections()).map(([key]) => key));
});

chrome.storage.local.onChanged.addListener(showCorrections);
await showCorrections();
