// Automatic checks, on the sites that the reader has picked and granted.

import { readSettings, store } from "./settings.js";

/** @param {string} site */
export const patternFor = (site) => (/[a-z]$/.test(site) ? `*://*.${site}/*` : `*://${site}/*`);

/** @param {string} url */
export async function isPicked(url) {
  const { hostname } = new URL(url);
  return (await readSettings()).sites.some((site) => hostname === site || hostname.endsWith(`.${site}`));
}

let registering = Promise.resolve();

async function register() {
  const { sites } = await readSettings();
  await chrome.scripting.unregisterContentScripts();
  if (sites.length === 0) return;
  const script = { id: "automatic", js: ["content/automatic.js"], matches: sites.map(patternFor) };
  await chrome.scripting.registerContentScripts([script]);
}

/** One change at a time, since a script's id can be registered only once. */
export function watchPickedSites() {
  registering = registering.then(register, register);
}

/** The browser's own settings can take a permission away. */
export async function forgetRevokedSites() {
  const { sites } = await readSettings();
  const granted = await Promise.all(sites.map((site) => chrome.permissions.contains({ origins: [patternFor(site)] })));
  await store({ sites: sites.filter((_, at) => granted[at]) });
}
