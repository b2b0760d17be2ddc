// The list of sites that are checked automatically. Each has its own permission, which goes when the site does.

import { readSettings, store } from "../background/settings.js";
import { patternFor } from "../background/sites.js";
import { byId, removableItem } from "./elements.js";

const HOST_NAME = /^[a-z0-9-]+(\.[a-z0-9-]+)+$/;
const input = byId("site");

/**
 * Takes a site off the list, and gives its permission back.
 * @param {string} site
 */
async function remove(site) {
  await store({ sites: (await readSettings()).sites.filter((other) => other !== site) });
  await chrome.permissions.remove({ origins: [patternFor(site)] });
}

/** Lists the sites. */
async function showSites() {
  const { sites } = await readSettings();
  byId("sites").replaceChildren(...sites.map((site) => removableItem(site, "remove", () => remove(site))));
}

/**
 * Asks for a site's permission and adds it. Resolves to the name of the message that says how that went.
 * @param {string} typed A name, or a whole address.
 */
async function add(typed) {
  const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
  const site = url?.hostname.replace(/^www\./, "") ?? "";
  if (!HOST_NAME.test(site)) return "siteInvalid";
  // A browser allows this request only before the click's handler has waited for anything.
  if (!(await chrome.permissions.request({ origins: [patternFor(site)] }))) return "siteRefused";
  const { sites } = await readSettings();
  await store({ sites: [...new Set([...sites, site])].sort() });
  input.value = "";
  return "siteAdded";
}

input.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const message = await add(input.value.trim()).catch(() => "siteRefused");
  byId("site-status").textContent = chrome.i18n.getMessage(message);
});
chrome.storage.local.onChanged.addListener(showSites);
await showSites();
