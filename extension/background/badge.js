// The toolbar badge, which shows a tab's result. None is green or a tick, since no result is an all-clear.

/** @type {Record<BadgeKind, { symbol: string, color: string }>} */
const LOOKS = {
  warning: { symbol: "!", color: "#ffcf66" },
  unsure: { symbol: "?", color: "#d5d9e0" },
  calm: { symbol: "–", color: "#c5daf7" },
  failure: { symbol: "×", color: "#d5d9e0" },
  blank: { symbol: "", color: "#d5d9e0" },
};
const TEXT_COLOR = "#1e2430";

/**
 * Sets the toolbar button's badge and tooltip, for one tab.
 * @param {number} tabId
 * @param {Badge} badge
 */
export async function showBadge(tabId, { kind, title, count }) {
  const { symbol, color } = LOOKS[kind];
  await Promise.all([
    chrome.action.setBadgeText({ tabId, text: count ? String(count) : symbol }),
    chrome.action.setBadgeBackgroundColor({ tabId, color }),
    chrome.action.setBadgeTextColor({ tabId, color: TEXT_COLOR }),
    chrome.action.setTitle({ tabId, title: title ? `Askance: ${title}` : chrome.i18n.getMessage("check") }),
  ]);
}
