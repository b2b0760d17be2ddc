// The list of sites that are checked automatically. Each has its own permission, which goes when the site does.

import { readSettings, store } from "../background/settings.js";
import { patternFor } from "../background/sites.js";
import { byId, removable } from "./parts.js";

const input = byId("site");

/** @param {string} site */
async function remove(site) {
  await store({ sites: (await readSettings()).sites.filter((other) => other !== site) });
  await chrome.permissions.remove({ origins: [patternFor(site)] });
}

async function showSites() {
  const { sites } = await readSettings();
  byId("sites").replaceChildren(...sites.map((site) => removable(site, "remove", () => remove(site))));
}

/** @param {string} typed A name, or a whole address. */
async function add(typed) {
  const site = URL.parse(typed.includes("://") ? typed : `https://${typed}`)?.hostname.replace(/^www\./, "") ?? "";
  if (!/^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(site)) return "siteInvalid";
  // A browser allows this request only before the click's handler has waited for anything.
  if (!(await chrome.permissions.request({ origins: [patternFor(site)] }))) return "siteRefused";
  await store({ sites: [...new Set([...(await readSettings()).sites, site])].sort() });
  input.value = "";
  return "siteAdded";
}

input.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  byId("site-status").textContent = chrome.i18n.getMessage(await add(input.value.trim()).catch(() => "siteRefused"));
});
chrome.storage.local.onChanged.addListener(showSites);
await showSites();
