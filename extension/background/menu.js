// The two menu items. A browser folds them into a submenu if both show, so each keeps to its own contexts.

const menus = /** @type {typeof chrome.contextMenus & FirefoxMenus} */ (chrome.contextMenus);

/** Adds the two items to the right-click menu, in place of any that are there. */
export async function addMenuItems() {
  await menus.removeAll();
  // Firefox needs the "frame" context. Chromium counts a frame as a page, and with it would offer both items on a selection.
  const isFirefox = Boolean(menus.onShown);
  const frame = isFirefox ? /** @type {const} */ (["frame"]) : [];
  const item = (/** @type {string} */ id) => ({ id, title: chrome.i18n.getMessage(id) });
  menus.create({ ...item("check"), contexts: ["page", "link", "image", "video", "audio", ...frame] });
  menus.create({ ...item("checkSelection"), contexts: ["selection"] });
}

/** Hides "Check this article" while text is selected. Only Firefox says when a menu opens, so only it can. */
export function showOneItemAtATime() {
  menus.onShown?.addListener(async ({ contexts }) => {
    await menus.update("check", { visible: !contexts.includes("selection") });
    await menus.refresh?.();
  });
}
