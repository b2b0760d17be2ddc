// Finds the links that lead to stories, with the headline of each. Links in menus, footers and prose are left out.

{
  const NAVIGATION = "nav, footer, menu, [role=navigation], [role=contentinfo], [role=menu], [role=menubar]";
  const NAVIGATION_NAME = /(^|[\s_-])(nav|navbar|navigation|menu|footer|masthead|breadcrumbs?|cookies?)($|[\s_-])/i;
  const BANNER = "body > header, body > div > header, [role=banner]";
  const CONTENT = "main, article, [role=main]";
  const LINKED_HEADING = "h2 a, h3 a, a h2, a h3";
  const NOT_A_PAGE = /^(#|javascript:|mailto:|tel:)./i;
  /** A link that is less of its paragraph than this is part of a sentence. */
  const LEAST_SHARE_OF_PARAGRAPH = 0.6;

  /**
   * Whether an element is a menu, a banner or a footer.
   * A wrapper of the whole page can have "menu" among its classes, but it holds content, which a real menu does not.
   * @param {Element} element
   */
  function isNavigation(element) {
    if (element.matches(NAVIGATION)) return true;
    const looksLikeOne =
      NAVIGATION_NAME.test(`${element.getAttribute("class")} ${element.id}`) || element.matches(BANNER);
    return looksLikeOne && !element.querySelector(`${CONTENT}, ${LINKED_HEADING}`);
  }

  /**
   * Whether an element is navigation or lies in some, with none of the page's main content in between.
   * @param {Element | null} element
   * @param {Map<Element, boolean>} known Earlier answers, which this adds to.
   * @returns {boolean}
   */
  function isInNavigation(element, known) {
    if (!element || element.localName === "body" || element.matches(CONTENT)) return false;
    const answer = known.get(element) ?? (isNavigation(element) || isInNavigation(element.parentElement, known));
    known.set(element, answer);
    return answer;
  }

  /**
   * Whether a link is a few words of a longer paragraph.
   * @param {Element} link
   */
  function isInProse(link) {
    const paragraph = link.closest("p");
    if (!paragraph) return false;
    const length = (/** @type {Element} */ { textContent }) => textContent.replace(/\s+/g, " ").trim().length;
    return length(link) < LEAST_SHARE_OF_PARAGRAPH * length(paragraph);
  }

  /**
   * Returns the headline that a link stands for, or nothing if it has none.
   * @param {Element} link
   */
  function headlineFor(link) {
    if (link.textContent.trim()) {
      const headline = askance.headlineOf(link);
      return headline?.heading || !isInProse(link) ? headline : undefined;
    }
    // A link with no text can lie over a whole teaser. A heading that has a link of its own is found through that.
    const headline = link.parentElement ? askance.headlineOf(link.parentElement) : undefined;
    return headline?.heading && !headline.first.parentElement?.closest("a[href]") ? headline : undefined;
  }

  /** Returns the visible headlines in these documents and shadow roots, in order, each with its link. */
  askance.headlineLinks = (roots) => {
    /** @type {Map<Element, boolean>} */
    const inNavigation = new Map();
    /** @type {Map<Text, HeadlineLink>} By its first text node, since two links can lie over one teaser. */
    const found = new Map();
    for (const link of roots.flatMap((root) => [...root.querySelectorAll("a[href]")])) {
      if (NOT_A_PAGE.test(link.getAttribute("href") ?? "") || isInNavigation(link, inNavigation)) continue;
      const headline = headlineFor(link);
      if (!headline?.first.parentElement?.checkVisibility() || found.has(headline.first)) continue;
      const { text, first, last } = headline;
      found.set(first, { link: /** @type {HTMLElement} */ (link), text, first, last });
    }
    return [...found.values()];
  };
}
