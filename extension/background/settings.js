// What the reader has chosen, in the extension's own storage.

const FORMAT = 1;
export const DEFAULT_PORT = 27541;

/** @returns {Promise<Settings>} */
export async function readSettings() {
  /** @type {Settings} */
  const usual = { port: DEFAULT_PORT, highlights: "all", sites: [] };
  return { ...usual, ...(await chrome.storage.local.get(["port", "highlights", "sites"])) };
}

/** @param {Partial<Settings> | Record<string, Correction>} values */
export const store = (values) => chrome.storage.local.set({ format: FORMAT, ...values });
