// Connects the browser's events. The browser can put this script to sleep at any time, so it keeps no state.

import { showBadge } from "./badge.js";
import { keepCorrection } from "./corrections.js";
import { addMenuItems, showOneItemAtATime } from "./menu.js";
import { post } from "./server.js";
import { forgetRevokedSites, isPicked, registerAutomaticScript } from "./sites.js";
import { startCheck } from "./start.js";

// On every start, since turning an extension off and on again fires no event and can lose its menu.
void addMenuItems();
showOneItemAtATime();
chrome.contextMenus.onClicked.addListener(({ menuItemId, selectionText }, tab) =>
  startCheck(tab, menuItemId === "checkSelection" ? { selected: selectionText ?? "" } : {}),
);
// The keyboard shortcut is `_execute_action`, so it arrives here too.
chrome.action.onClicked.addListener((tab) => startCheck(tab, {}));

chrome.runtime.onInstalled.addListener(({ reason }) => {
  registerAutomaticScript();
  if (reason === "install") void chrome.tabs.create({ url: chrome.runtime.getURL("pages/welcome.html") });
});
chrome.storage.local.onChanged.addListener((changed) => "sites" in changed && registerAutomaticScript());
chrome.permissions.onRemoved.addListener(forgetRevokedSites);

/**
 * Does what a content script asks, and resolves to the answer, if there is one.
 * @param {Message} message
 * @param {chrome.tabs.Tab} tab The tab that sent it.
 * @param {string} url The address of the page that sent it.
 */
async function answer(message, tab, url) {
  switch (message.type) {
    case "post":
      return post(message.route, message.body);
    case "badge":
      return showBadge(tab.id ?? -1, message);
    case "correct":
      if (tab.incognito) throw new Error(chrome.i18n.getMessage("privateWindow"));
      return keepCorrection(message);
    case "settings":
      return chrome.runtime.openOptionsPage();
    case "automatic":
      return (await isPicked(url)) ? startCheck(tab, { isAutomatic: true }) : undefined;
  }
}

chrome.runtime.onMessage.addListener((/** @type {Message} */ message, { tab, url }, respond) => {
  if (!tab || !url) return false;
  answer(message, tab, url).then(
    (value) => respond(value ?? {}),
    (error) => respond({ failure: "refused", detail: error.message }),
  );
  return true; // the answer comes later
});
