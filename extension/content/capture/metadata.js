// Copies what a page says about itself into the skeleton's head: its title, its original, its dates and its kind.

{
  const { escaped, attribute } = askance;

  const ABOUT_THE_SITE = /^(og:(type|site_name)|application-name|author|generator)$/i;
  const TITLES = /^(og|twitter):title$/i;
  const ABOUT_THE_STORY =
    /^(article:\w+|og:updated_time|(pub|publish)?date|date(Published|Modified)|dc\.date(\.issued)?|parsely-(pub-date|section))$/i;
  /** All else in JSON-LD is dropped, at every depth. It can hold text that the page does not show, or name the reader. */
  const KEPT_PROPERTIES =
    "@graph @type mainEntity name datePublished dateModified articleSection genre publisher".split(" ");
  const MOST_JSON_LD_SCRIPTS = 10;
  const LONGEST_JSON_LD = 100_000;

  /**
   * Returns the `meta` tags whose names match any of the patterns.
   * @param {RegExp[]} patterns
   */
  function metaTags(patterns) {
    let tags = "";
    for (const meta of document.querySelectorAll("meta")) {
      const name = meta.getAttribute("property") || meta.name || meta.getAttribute("itemprop") || "";
      if (!patterns.some((pattern) => pattern.test(name))) continue;
      tags += `<meta property="${name}"${attribute("content", meta.content)}>`;
    }
    return tags;
  }

  /**
   * Returns a script with the kept properties of some JSON-LD, or "" if that is too long or is not valid JSON.
   * @param {string} json
   */
  function jsonLdScript(json) {
    if (json.length > LONGEST_JSON_LD) return "";
    try {
      const kept = JSON.stringify(JSON.parse(json), KEPT_PROPERTIES);
      return `<script type="application/ld+json">${kept.replaceAll("<", "\\u003c")}</script>`;
    } catch {
      return "";
    }
  }

  /** Returns the page's structured data, cut down to the kept properties. */
  function jsonLdScripts() {
    const scripts = [...document.querySelectorAll('script[type="application/ld+json" i]')];
    const first = scripts.slice(0, MOST_JSON_LD_SCRIPTS);
    return first.map(({ textContent }) => jsonLdScript(textContent)).join("");
  }

  /** Returns the tag for the day of publication without its date, or "". That a page has one shows it to hold a story. */
  function undatedPublicationTag() {
    const hasTag = document.querySelector('meta[property="article:published_time"]') !== null;
    return hasTag ? '<meta property="article:published_time">' : "";
  }

  /** Returns the tags in which the page gives its story's original address, or "" if it has none. */
  askance.originalAddressTags = () => {
    const canonical = /** @type {HTMLLinkElement | null} */ (document.querySelector('link[rel~="canonical" i][href]'));
    const ogUrl = document.querySelector('meta[property="og:url"], meta[name="og:url"]')?.getAttribute("content");
    const link = canonical ? `<link rel="canonical" href="${escaped(canonical.href)}">` : "";
    return ogUrl ? `${link}<meta property="og:url" content="${escaped(ogUrl)}">` : link;
  };

  /** Returns the content of the skeleton's head. For a story in a feed, it leaves out what may describe another. */
  askance.pageMetadata = (story) => {
    const title = `<title>${escaped(story?.title ?? document.title)}</title>`;
    if (story && !story.ownsMetadata) return title + metaTags([ABOUT_THE_SITE]) + undatedPublicationTag();
    const names = story ? [ABOUT_THE_SITE, ABOUT_THE_STORY] : [ABOUT_THE_SITE, ABOUT_THE_STORY, TITLES];
    return title + askance.originalAddressTags() + metaTags(names) + jsonLdScripts();
  };
}
