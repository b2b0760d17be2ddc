// The files that run in a page, in the order that they load. Paths are relative to this folder.
// The background script injects them all for a check. The server's own page loads those that draw a result.

/** Draws a reply as a card and highlights. These use nothing of the extension's but `askance.host`. */
export const DRAWING_SCRIPTS = [
  "dom.js",
  "highlight/highlighter.js",
  "highlight/reply-ranges.js",
  "highlight/tooltip.js",
  "card/frame.js",
  "card/pieces.js",
  "card/words.js",
  "card/signals.js",
  "card/publisher.js",
  "card/fact-check.js",
  "card/claims.js",
  "card/search.js",
  "card/page-findings.js",
  "card/sections.js",
  "card/evidence.js",
  "card/result.js",
];

export const ALL_SCRIPTS = [
  "extension-host.js",
  ...DRAWING_SCRIPTS,
  "card/correction.js",
  "card/headlines.js",
  "capture/drawn-tree.js",
  "capture/feed.js",
  "capture/selection.js",
  "capture/markup.js",
  "capture/metadata.js",
  "capture/skeleton.js",
  "capture/teaser.js",
  "capture/headline-links.js",
  "site/fetch-page.js",
  "site/sample.js",
  "site/plot.js",
  "site/articles.js",
  "site/result.js",
  "site/offer.js",
  "run.js",
  "check-headlines.js",
  "check-article.js",
];

export const STYLESHEETS = { card: "card/card.css", site: "site/site.css", highlights: "highlight/highlights.css" };
