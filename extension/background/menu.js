// The two menu items. A browser folds them into a submenu if both show, so each keeps to its own contexts.

/** Firefox alone says when a menu opens. */
const menus = /** @type {typeof chrome.contextMenus & FirefoxMenus} */ (chrome.contextMenus);

export async function addMenuItems() {
  await menus.removeAll();
  // Chromium counts a frame as a page, and would match "frame" beside a selection.
  const frame = menus.onShown ? /** @type {const} */ (["frame"]) : [];
  /** @param {string} id */
  const item = (id) => ({ id, title: chrome.i18n.getMessage(id) });
  menus.create({ ...item("check"), contexts: ["page", "link", "image", "video", "audio", ...frame] });
  menus.create({ ...item("checkSelection"), contexts: ["selection"] });
}

export function showOneItemAtATime() {
  menus.onShown?.addListener(async ({ contexts }) => {
    await menus.update("check", { visible: !contexts.includes("selection") });
    await menus.refresh?.();
  });
}
