// Starts a check in a tab. Until this runs, no code of ours is in any page.

const SCRIPTS = ["namespace", "capture", "marks", "evidence", "card", "check"].map((name) => `content/${name}.js`);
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

/** @param {chrome.tabs.Tab | undefined} tab */
export async function startCheck(tab) {
  if (tab?.id === undefined || tab.id < 0) return;
  const injection = { target: { tabId: tab.id }, injectImmediately: true };
  try {
    const [card, marks] = await Promise.all([
      stylesheet("card"),
      stylesheet("marks"),
      chrome.scripting.executeScript({ ...injection, files: SCRIPTS }),
    ]);
    /** @param {Styles} styles */
    const func = (styles) => {
      void askance.check(styles);
      return true;
    };
    const [started] = await chrome.scripting.executeScript({ ...injection, func, args: [{ card, marks }] });
    if (started?.result) return;
  } catch {
    // Said below, as it is when the browser skips the script without an error.
  }
  await sayUnreadable(tab.id);
}
