// Lists, erases and exports the reader's corrections.

import { listCorrections } from "../background/corrections.js";
import { byId, removable } from "./parts.js";

/** @param {string | string[]} keys */
const erase = (keys) => chrome.storage.local.remove(keys);

async function showCorrections() {
  const kept = await listCorrections();
  const items = kept.map(([key, { title, text, label, date }]) => {
    const named = chrome.i18n.getMessage(label === "reliable" ? "isReliable" : "isUnreliable");
    return removable(`${title || `${text.slice(0, 70)}…`} · ${named} · ${date.slice(0, 10)}`, "erase", () =>
      erase(key),
    );
  });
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
