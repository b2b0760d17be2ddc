// Connects the browser's events: the menu item, the toolbar button, and a page's request for its verdict.

import { checkPage } from "./server.js";
import { startCheck } from "./start.js";

async function addMenuItem() {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({
    id: "check",
    title: chrome.i18n.getMessage("check"),
    contexts: ["page", "frame", "selection", "link", "image", "video", "audio"],
  });
}

// On every start, since turning an extension off and on again fires no event and can lose its menu.
void addMenuItem();
chrome.contextMenus.onClicked.addListener((_clicked, tab) => startCheck(tab));
// The keyboard shortcut is `_execute_action`, so it arrives here too.
chrome.action.onClicked.addListener(startCheck);

chrome.runtime.onMessage.addListener((/** @type {CheckRequest} */ request, _sender, respond) => {
  void checkPage(request).then(respond);
  return true;
});
