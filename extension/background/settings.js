// What the reader has chosen, in the extension's own storage.

const FORMAT = 1;
export const DEFAULT_PORT = 27541;

/**
 * Resolves to the settings, with the default for each that the reader has not set.
 * @returns {Promise<Settings>}
 */
export async function readSettings() {
  /** @type {Settings} */
  const defaults = { port: DEFAULT_PORT, highlights: "all", sites: [] };
  return { ...defaults, ...(await chrome.storage.local.get(["port", "highlights", "sites"])) };
}

/**
 * Stores settings or corrections, with the version of the format that they are in.
 * @param {Partial<Settings> | Record<string, Correction>} values
 */
export const store = (values) => chrome.storage.local.set({ format: FORMAT, ...values });
