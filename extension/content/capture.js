// Copies the page's visible text, inside its tag structure, into a skeleton for the server.

/**
 * Each text node is numbered by a comment just before it, and `nodes[number]` is that node.
 * Scripts, form values, editable text, hidden elements and link addresses are left out.
 */
askance.capture = ({ within, everyStory }) => {
  const unseen = new Set(
    "script style noscript template textarea select datalist svg math canvas object embed video audio title".split(" "),
  );
  const empty = new Set(["br", "hr", "img", "input"]);
  // The server's parser would read their content as raw text, or move it.
  const unsafe = new Set([
    "xmp",
    "plaintext",
    "noembed",
    "noframes",
    "html",
    "head",
    "meta",
    "link",
    "iframe",
    "frame",
    "frameset",
  ]);
  const inline = /^(a|b|cite|em|font|i|small|span|strong|time|u)$/;
  const attributes = ["class", "id", "role", "itemprop", "itemtype"];
  const metadata = /^(og:(title|type|site_name)|twitter:title|article:\w+|author|generator)$/i;
  /** @type {Record<string, string>} */
  const entities = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

  /** @type {Text[]} */
  const nodes = [];
  /** @type {string[]} */
  const texts = [];
  /** @type {Map<number, number>} */
  const skipped = new Map();
  let skeleton = "";
  const inView = within || everyStory ? undefined : askance.storyInView();
  const selectedRoot = within?.commonAncestorContainer.getRootNode();

  /**
   * A shadow tree or a frame inside the selection is selected whole.
   * @param {Node} node
   */
  const isOutside = (node) => within && node.getRootNode() === selectedRoot && !within.intersectsNode(node);

  /** @param {string} text */
  const escaped = (text) =>
    text
      .replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, " ")
      .replace(/[&<"]/g, (character) => entities[character] ?? "")
      .toWellFormed();

  /**
   * @param {Text} node
   * @param {CSSStyleDeclaration} style
   */
  function copyText(node, style) {
    const from = node === within?.startContainer ? within.startOffset : 0;
    const text = node.data.slice(from, node === within?.endContainer ? within.endOffset : undefined);
    if (!/\S/.test(text)) {
      if (text) skeleton += " ";
    } else if (style.visibility === "visible") {
      skeleton += `<!--${nodes.length}-->${escaped(text)}`;
      if (from) skipped.set(nodes.length, from);
      nodes.push(node);
      texts.push(node.data);
    }
  }

  /** @param {Element} element */
  function copyElement(element) {
    const name = element.localName;
    if (unseen.has(name) || /** @type {HTMLElement} */ (element).isContentEditable || inView?.others.has(element))
      return;
    const style = getComputedStyle(element);
    const display = style.display;
    if (display === "none" || style.contentVisibility === "hidden") return;
    // Text clipped to a point is there for screen readers alone.
    if (style.position === "absolute" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return;

    const known = /^[a-z][a-z0-9]*$/.test(name) && !unsafe.has(name) && (name !== "body" || element === document.body);
    const flows = (display.startsWith("inline") || display === "contents") && name !== "iframe";
    const tag = known ? name : flows ? "span" : "div";
    skeleton += `<${tag}`;
    for (const attribute of attributes) {
      const value = element.getAttribute(attribute);
      if (value) skeleton += ` ${attribute}="${escaped(value.slice(0, 300))}"`;
    }
    skeleton += ">";
    if (empty.has(name)) return;
    // A style can set a span on a line of its own. A floated one is a drop capital, and part of its word.
    const gap = !flows && inline.test(tag) && style.cssFloat === "none" ? " " : "";
    skeleton += gap;
    for (const child of askance.drawnChildren(element)) copyNode(child, style);
    skeleton += `</${tag}>${gap}`;
  }

  /**
   * @param {Node} node
   * @param {CSSStyleDeclaration} style Its parent's.
   */
  function copyNode(node, style) {
    if (isOutside(node)) return;
    if (node.nodeType === Node.TEXT_NODE) copyText(/** @type {Text} */ (node), style);
    else if (node.nodeType === Node.ELEMENT_NODE) copyElement(/** @type {Element} */ (node));
  }

  /** Returns the tags in which the page gives the story's original address. */
  function originalAddress() {
    const canonical = /** @type {HTMLLinkElement | null} */ (document.querySelector('link[rel~="canonical" i][href]'));
    const shared = document.querySelector('meta[property="og:url"], meta[name="og:url"]')?.getAttribute("content");
    const link = canonical ? `<link rel="canonical" href="${escaped(canonical.href)}">` : "";
    return shared ? `${link}<meta property="og:url" content="${escaped(shared)}">` : link;
  }

  if (within) {
    const common = within.commonAncestorContainer;
    if (common.parentElement?.isContentEditable) return { skeleton, nodes, texts };
    const style = getComputedStyle(common.parentElement ?? document.documentElement);
    for (const node of common.hasChildNodes() ? common.childNodes : [common]) copyNode(node, style);
    const head = askance.storyInView() ? "" : originalAddress();
    return { skeleton: `<html><head>${head}</head><body>${skeleton}</body></html>`, nodes, texts, skipped };
  }

  let head = `<title>${escaped(inView?.title ?? document.title)}</title>`;
  if (!inView || inView.ownsMetadata) head += originalAddress();
  for (const meta of document.querySelectorAll("meta")) {
    const name = meta.getAttribute("property") ?? meta.name;
    // On a feed, the titles are the first story's.
    if (inView && /title/i.test(name)) continue;
    if (metadata.test(name)) head += `<meta property="${name}" content="${escaped(meta.content.slice(0, 300))}">`;
  }
  if (document.body) copyElement(document.body);
  return { skeleton: `<html><head>${head}</head>${skeleton}</html>`, nodes, texts };
};
