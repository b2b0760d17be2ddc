// Starts a check in a tab, by injecting the content scripts. Until then, none of them is in any page.

import { ALL_SCRIPTS, STYLESHEETS } from "../content/scripts.js";
import { serverPage } from "./server.js";
import { readSettings } from "./settings.js";

const UNREADABLE_PAGE = "pages/unreadable.html";

/**
 * Resolves to the text of a file in the content folder.
 * @param {string} path
 */
const readContentFile = async (path) => (await fetch(chrome.runtime.getURL(`content/${path}`))).text();

/**
 * Says in the toolbar's popup that the browser keeps extensions out of this tab's page.
 * @param {number} tabId
 */
async function sayUnreadable(tabId) {
  await chrome.action.setPopup({ tabId, popup: UNREADABLE_PAGE });
  try {
    await chrome.action.openPopup();
  } catch {
    // A window without focus or without a toolbar has nowhere to hang a popup.
    await chrome.tabs.create({ url: chrome.runtime.getURL(UNREADABLE_PAGE), openerTabId: tabId });
  } finally {
    await chrome.action.setPopup({ tabId, popup: "" });
  }
}

/**
 * Injects the scripts and sets a check going. Resolves to whether it began.
 * A browser that refuses may reject, or may skip the scripts without a word.
 * @param {number} tabId
 * @param {Trigger & { isPrivate: boolean }} trigger
 */
async function injectAndCheck(tabId, trigger) {
  const injection = { target: { tabId }, injectImmediately: true };
  const [settings, card, site, highlights] = await Promise.all([
    readSettings(),
    readContentFile(STYLESHEETS.card),
    readContentFile(STYLESHEETS.site),
    readContentFile(STYLESHEETS.highlights),
    chrome.scripting.executeScript({ ...injection, files: ALL_SCRIPTS.map((path) => `content/${path}`) }),
  ]);
  /** @type {CheckOptions} */
  const options = {
    ...trigger,
    styles: { card: card + site, highlights },
    highlights: settings.highlights,
    serverPage: serverPage(settings.port),
  };
  const runInPage = (/** @type {CheckOptions} */ options) => {
    void askance.checkArticle(options);
    return true;
  };
  const [started] = await chrome.scripting.executeScript({ ...injection, func: runInPage, args: [options] });
  return Boolean(started?.result);
}

/**
 * Starts a check in a tab. If its page is closed to extensions, a reader who asked for the check is told so.
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {Trigger} trigger
 */
export async function startCheck(tab, trigger) {
  if (tab?.id === undefined || tab.id < 0) return;
  const began = await injectAndCheck(tab.id, { ...trigger, isPrivate: tab.incognito }).catch(() => false);
  if (!began && !trigger.isAutomatic) await sayUnreadable(tab.id);
}
