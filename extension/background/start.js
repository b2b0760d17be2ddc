// Starts a check in a tab. Until this runs, no code of ours is in any page.

import { address } from "./server.js";
import { readSettings } from "./settings.js";

const READING = ["tree", "feed", "selection", "capture", "teaser", "links"];
const DRAWING = ["layers", "marks", "tip", "words", "evidence", "correct", "card", "present"];
const SCRIPTS = ["namespace", ...READING, ...DRAWING, "run", "headlines", "check"].map((name) => `content/${name}.js`);
const UNREADABLE = "pages/unreadable.html";

/** @param {string} name */
const stylesheet = async (name) => (await fetch(chrome.runtime.getURL(`content/${name}.css`))).text();

/**
 * The browser keeps extensions out of this page, so the message goes in the toolbar's popup.
 * @param {number} tabId
 */
async function sayUnreadable(tabId) {
  await chrome.action.setPopup({ tabId, popup: UNREADABLE });
  try {
    await chrome.action.openPopup();
  } catch {
    // A window without focus or without a toolbar has nowhere to hang a popup.
    await chrome.tabs.create({ url: chrome.runtime.getURL(UNREADABLE), openerTabId: tabId });
  } finally {
    await chrome.action.setPopup({ tabId, popup: "" });
  }
}

/**
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {Occasion} occasion
 */
export async function startCheck(tab, occasion) {
  if (tab?.id === undefined || tab.id < 0) return;
  const injection = { target: { tabId: tab.id }, injectImmediately: true };
  try {
    const [{ port, highlights }, card, marks] = await Promise.all([
      readSettings(),
      stylesheet("card"),
      stylesheet("marks"),
      chrome.scripting.executeScript({ ...injection, files: SCRIPTS }),
    ]);
    const start = { ...occasion, styles: { card, marks }, highlights, home: address(port), private: tab.incognito };
    /** @param {Start} start */
    const func = (start) => {
      void askance.check(start);
      return true;
    };
    const [started] = await chrome.scripting.executeScript({ ...injection, func, args: [start] });
    if (started?.result) return;
  } catch {
    // Said below, as it is when the browser skips the script without an error.
  }
  if (!occasion.unasked) await sayUnreadable(tab.id);
}
