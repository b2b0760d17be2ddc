// Finds the links that are headlines, and the text of each. Menus, footers and links inside prose are not.

askance.headlineLinks = (roots, seen) => {
  const FURNITURE = "nav, footer, menu, [role=navigation], [role=contentinfo], [role=menu], [role=menubar]";
  const FURNITURE_NAME = /(^|[\s_-])(nav|navbar|navigation|menu|footer|masthead|breadcrumbs?|cookies?)($|[\s_-])/i;
  const CONTENT = "main, article, [role=main]";
  const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading], [class*=headline i], [class*=title i]";
  const [FEWEST_WORDS, MOST_WORDS] = [4, 40];

  /** @type {Map<Element, boolean>} */
  const judged = new Map();
  /**
   * A wrapper of the whole page can have "menu" among its classes, and holds the content that a real menu does not.
   * @param {Element | null} element
   * @returns {boolean}
   */
  function isFurniture(element) {
    if (!element || element.localName === "body" || element.matches(CONTENT)) return false;
    const named = () => FURNITURE_NAME.test(`${element.getAttribute("class")} ${element.id}`);
    const banner = () => element.matches("body > header, body > div > header, [role=banner]");
    const own = () => (named() || banner()) && !element.querySelector(`${CONTENT}, h2 a, h3 a, a h2, a h3`);
    const found = judged.get(element) ?? (element.matches(FURNITURE) || own() || isFurniture(element.parentElement));
    judged.set(element, found);
    return found;
  }

  /**
   * A label in its own element often has no space before the headline.
   * @param {Node} node
   * @returns {string}
   */
  function spaced(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
    if (/^(script|style|noscript|svg|time)$/i.test(node.nodeName)) return "";
    const inner = [...node.childNodes].map(spaced).join("");
    return /^(b|em|i|mark|strong|#comment)$/i.test(node.nodeName) ? inner : ` ${inner} `;
  }
  /** @param {Node} node */
  const textOf = (node) => spaced(node).replace(/\s+/g, " ").trim();
  /** @param {Node} node */
  const wordsIn = (node) => textOf(node).split(" ").length;

  /**
   * A link can wrap a whole teaser, with its label, summary and date, or lie empty over one.
   * @param {Element} link
   */
  function headlineIn(link) {
    const headings = [...(textOf(link) ? link : link.parentElement || link).querySelectorAll(HEADING)];
    const inner = headings.find((heading) => wordsIn(heading) >= FEWEST_WORDS && !heading.querySelector(HEADING));
    if (inner || !textOf(link)) return inner?.querySelector("a[href]") ? undefined : inner;
    const blocks = [...link.querySelectorAll("div, p")].filter((block) => !block.querySelector("div, p"));
    const prose = link.closest("p");
    if (prose && textOf(link).length < 0.6 * textOf(prose).length) return undefined;
    return blocks.find((block) => wordsIn(block) >= FEWEST_WORDS) ?? link;
  }

  const found = [];
  for (const link of roots.flatMap((root) => [...root.querySelectorAll("a[href]")])) {
    const holder = /^(#|javascript:|mailto:|tel:)./i.test(link.getAttribute("href") ?? "")
      ? undefined
      : headlineIn(link);
    if (!holder || seen.get(holder) === holder.textContent) continue;
    if (wordsIn(holder) < FEWEST_WORDS || wordsIn(holder) > MOST_WORDS) continue;
    if (isFurniture(link) || !holder.checkVisibility({ visibilityProperty: true })) continue;
    seen.set(holder, holder.textContent);
    found.push({ link: /** @type {HTMLElement} */ (link), holder, text: textOf(holder) });
  }
  return found;
};
