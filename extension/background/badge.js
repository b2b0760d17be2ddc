// The toolbar badge, which shows a tab's result. None is green or a tick, since no result is an all-clear.

/** @type {Record<BadgeKind, [text: string, colour: string]>} */
const LOOKS = {
  warning: ["!", "#ffcf66"],
  unsure: ["?", "#d5d9e0"],
  calm: ["–", "#c5daf7"],
  failure: ["×", "#d5d9e0"],
  blank: ["", "#d5d9e0"],
};

/**
 * @param {number} tabId
 * @param {Badge} badge
 */
export async function showBadge(tabId, { kind, title, count }) {
  const [text, color] = LOOKS[kind];
  await Promise.all([
    chrome.action.setBadgeText({ tabId, text: count ? String(count) : text }),
    chrome.action.setBadgeBackgroundColor({ tabId, color }),
    chrome.action.setBadgeTextColor({ tabId, color: "#1e2430" }),
    chrome.action.setTitle({ tabId, title: title ? `Askance: ${title}` : chrome.i18n.getMessage("check") }),
  ]);
}
