// The articles whose verdicts the reader thinks are wrong. They stay in the extension, and the server never sees them.

import { store } from "./settings.js";

const PREFIX = "correction:";

/**
 * Stores a correction, under a hash of its text. So a second label for the same text replaces the first.
 * @param {Omit<Correction, "date">} correction
 */
export async function keepCorrection({ title, text, label, url }) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const [first64Bits] = new BigUint64Array(digest);
  const key = PREFIX + first64Bits?.toString(36);
  await store({ [key]: { title, text, label, url, date: new Date().toISOString() } });
}

/** Resolves to each stored correction as a pair of its key and itself, oldest first. */
export async function listCorrections() {
  const stored = Object.entries(await chrome.storage.local.get(null)).filter(([key]) => key.startsWith(PREFIX));
  return /** @type {[string, Correction][]} */ (stored).sort(([, a], [, b]) => a.date.localeCompare(b.date));
}
