// Automatic checks, on the sites that the reader has picked and granted.

import { readSettings, store } from "./settings.js";

/**
 * Returns the match pattern for a site and its subdomains. An IP address has none.
 * @param {string} site
 */
export function patternFor(site) {
  const isDomain = /[a-z]$/.test(site);
  return isDomain ? `*://*.${site}/*` : `*://${site}/*`;
}

/**
 * Resolves to whether a page is on a picked site, or on one of its subdomains.
 * @param {string} url
 */
export async function isPicked(url) {
  const { hostname } = new URL(url);
  return (await readSettings()).sites.some((site) => hostname === site || hostname.endsWith(`.${site}`));
}

let registering = Promise.resolve();

/** Has the browser run `automatic.js` on the picked sites, and on no others. */
async function register() {
  const { sites } = await readSettings();
  await chrome.scripting.unregisterContentScripts();
  if (sites.length === 0) return;
  const script = { id: "automatic", js: ["content/automatic.js"], matches: sites.map(patternFor) };
  await chrome.scripting.registerContentScripts([script]);
}

/** Registers the script after any earlier call has finished, since its id can be registered only once. */
export function registerAutomaticScript() {
  registering = registering.then(register, register);
}

/** Drops each picked site whose permission the reader has taken away in the browser's own settings. */
export async function forgetRevokedSites() {
  const { sites } = await readSettings();
  const granted = await Promise.all(sites.map((site) => chrome.permissions.contains({ origins: [patternFor(site)] })));
  await store({ sites: sites.filter((_, index) => granted[index]) });
}
