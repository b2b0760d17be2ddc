// Copies the page's visible text, inside its tag structure, into a skeleton for the server.

/**
 * Each text node is numbered by a comment just before it, and `nodes[number]` is that node.
 * Scripts, form values, editable text, hidden elements and link addresses are left out.
 */
askance.capture = () => {
  const skipped = new Set(
    "script style noscript template textarea select datalist svg math canvas iframe object embed video audio title".split(
      " ",
    ),
  );
  const empty = new Set(["br", "hr", "img", "input"]);
  // The server's parser would read their content as raw text, or move it.
  const unsafe = new Set(["xmp", "plaintext", "noembed", "noframes", "html", "head", "meta", "link"]);
  const inline = /^(a|b|cite|em|font|i|small|span|strong|time|u)$/;
  const attributes = ["class", "id", "role", "itemprop", "itemtype"];
  const metadata = /^(og:(title|type|site_name)|twitter:title|article:\w+|author|generator)$/i;
  /** @type {Record<string, string>} */
  const entities = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

  /** @type {Text[]} */
  const nodes = [];
  /** @type {string[]} */
  const texts = [];
  let skeleton = "";

  /** @param {string} text */
  const escaped = (text) =>
    text
      .replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, " ")
      .replace(/[&<"]/g, (character) => entities[character] ?? "")
      .toWellFormed();

  /**
   * The children that the browser draws: a shadow tree's where there is one.
   * @param {Element} element
   * @returns {Iterable<Node>}
   */
  function drawnChildren(element) {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    if (assigned.length > 0) return assigned;
    if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(":scope > summary");
    return (element.shadowRoot ?? element).childNodes;
  }

  /**
   * @param {Text} node
   * @param {CSSStyleDeclaration} style
   */
  function copyText(node, style) {
    if (!/\S/.test(node.data)) {
      if (node.data) skeleton += " ";
    } else if (style.visibility === "visible") {
      skeleton += `<!--${nodes.length}-->${escaped(node.data)}`;
      nodes.push(node);
      texts.push(node.data);
    }
  }

  /** @param {Element} element */
  function copyElement(element) {
    const name = element.localName;
    if (skipped.has(name) || (element instanceof HTMLElement && element.isContentEditable)) return;
    const style = getComputedStyle(element);
    const display = style.display;
    if (display === "none" || style.contentVisibility === "hidden") return;
    // Text clipped to a point is there for screen readers alone.
    if (style.position === "absolute" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return;

    const known = /^[a-z][a-z0-9]*$/.test(name) && !unsafe.has(name);
    const flows = display.startsWith("inline") || display === "contents";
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
    for (const child of drawnChildren(element)) {
      if (child instanceof Text) copyText(child, style);
      else if (child instanceof Element) copyElement(child);
    }
    skeleton += `</${tag}>${gap}`;
  }

  let head = `<title>${escaped(document.title)}</title>`;
  for (const meta of document.querySelectorAll("meta")) {
    const name = meta.getAttribute("property") ?? meta.name;
    if (metadata.test(name)) head += `<meta property="${name}" content="${escaped(meta.content.slice(0, 300))}">`;
  }
  if (document.body) copyElement(document.body);
  return { skeleton: `<html><head>${head}</head>${skeleton}</html>`, nodes, texts };
};
