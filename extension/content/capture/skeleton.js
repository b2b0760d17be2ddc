// Copies the page's visible text, inside its tags, into a skeleton: the HTML that the server gets.
//
// A comment before each text node gives its number, as in `<p><!--7-->Some words</p>`, and the server's reply places
// words by those numbers. Scripts, form values, editable text, hidden elements and the addresses of links within
// the site are left out.

{
  const { escaped, attribute } = askance;

  const LEFT_OUT_TAGS = new Set(
    "script style noscript template textarea select datalist svg math canvas object embed video audio title".split(" "),
  );
  const VOID_TAGS = new Set(["br", "hr", "img", "input"]);
  /** The server's parser would read the content of these as raw text, or move it, so they are renamed. */
  const RENAMED_TAGS = new Set("xmp plaintext noembed noframes html head meta link iframe frame frameset".split(" "));
  const STANDARD_TAG = /^[a-z][a-z0-9]*$/;
  const INLINE_TAG = /^(a|b|cite|em|font|i|small|span|strong|time|u)$/;
  const KEPT_ATTRIBUTES = ["class", "id", "role", "itemprop", "itemtype", "datetime"];

  /**
   * Returns the tag to write for an element: its own, or a plain one in place of a custom or troublesome one.
   * @param {Element} element
   * @param {boolean} isInline
   */
  function tagFor(element, isInline) {
    const name = element.localName;
    const isFrameBody = name === "body" && element !== document.body;
    if (STANDARD_TAG.test(name) && !RENAMED_TAGS.has(name) && !isFrameBody) return name;
    return isInline ? "span" : "div";
  }

  /**
   * Returns where a link to another site leads, or "" for any other link.
   * Its query, fragment and password are left out, since they can name the reader.
   * @param {HTMLAnchorElement} link
   */
  function outsideAddress({ protocol, hostname, origin, pathname }) {
    const isOutside = /^https?:$/.test(protocol) && hostname !== location.hostname;
    return isOutside ? origin + pathname : "";
  }

  /**
   * Returns the attributes to write for an element, each after a space.
   * @param {Element} element
   */
  function attributesOf(element) {
    let written = "";
    for (const name of KEPT_ATTRIBUTES) written += attribute(name, element.getAttribute(name));
    if (element.localName !== "a") return written;
    return written + attribute("href", outsideAddress(/** @type {HTMLAnchorElement} */ (element)));
  }

  /** Collects the HTML and the text nodes of all that it is given to copy. */
  class SkeletonWriter {
    html = "";
    /** @type {Text[]} */
    nodes = [];
    /** @type {string[]} */
    texts = [];
    /** @type {Map<number, number>} */
    startOffsets = new Map();

    /** @param {{ selection?: Range, leftOut?: Set<Element> }} limits The range to keep to, or elements to pass over. */
    constructor({ selection, leftOut }) {
      this.selection = selection;
      this.selectionRoot = selection?.commonAncestorContainer.getRootNode();
      this.leftOut = leftOut;
    }

    /**
     * Copies a node of any kind. A shadow tree or a frame inside the selection counts as selected whole.
     * @param {Node} node
     * @param {CSSStyleDeclaration} parentStyle
     */
    copyNode(node, parentStyle) {
      if (this.selection && node.getRootNode() === this.selectionRoot && !this.selection.intersectsNode(node)) return;
      if (node.nodeType === Node.TEXT_NODE) this.copyText(/** @type {Text} */ (node), parentStyle);
      else if (node.nodeType === Node.ELEMENT_NODE) this.copyElement(/** @type {Element} */ (node));
    }

    /**
     * Numbers and copies a text node, or as much of it as is selected.
     * @param {Text} node
     * @param {CSSStyleDeclaration} parentStyle
     */
    copyText(node, parentStyle) {
      const { selection } = this;
      const start = node === selection?.startContainer ? selection.startOffset : 0;
      const end = node === selection?.endContainer ? selection.endOffset : undefined;
      const text = node.data.slice(start, end);
      if (!/\S/.test(text)) {
        if (text) this.html += " ";
      } else if (parentStyle.visibility === "visible") {
        const number = this.nodes.length;
        this.html += `<!--${number}-->${escaped(text)}`;
        if (start > 0) this.startOffsets.set(number, start);
        this.nodes.push(node);
        this.texts.push(node.data);
      }
    }

    /**
     * Copies an element and all that is drawn in it, unless it is of a kind that is left out.
     * @param {Element} element
     */
    copyElement(element) {
      const name = element.localName;
      const isEditable = /** @type {HTMLElement} */ (element).isContentEditable;
      if (LEFT_OUT_TAGS.has(name) || isEditable || this.leftOut?.has(element)) return;
      const style = getComputedStyle(element);
      if (!askance.isDrawn(style)) return;

      const { display } = style;
      const isInline = (display.startsWith("inline") || display === "contents") && name !== "iframe";
      const tag = tagFor(element, isInline);
      this.html += `<${tag}${attributesOf(element)}>`;
      if (VOID_TAGS.has(name)) return;

      // A style can put a span on a line of its own, which parts it from the words around it.
      // But a floated one is a drop capital, and belongs to its word.
      const standsApart = !isInline && INLINE_TAG.test(tag) && style.cssFloat === "none";
      const gap = standsApart ? " " : "";
      this.html += gap;
      for (const child of askance.drawnChildren(element)) this.copyNode(child, style);
      this.html += `</${tag}>${gap}`;
    }
  }

  /**
   * Returns the page's text nodes as they are at present, from every story of a feed.
   * @returns {Text[]}
   */
  function currentNodes() {
    const writer = new SkeletonWriter({});
    if (document.body) writer.copyElement(document.body);
    return writer.nodes;
  }

  /** Captures the whole page, or on a feed all but the stories that the reader is not at. */
  askance.capturePage = () => {
    const story = askance.storyInView();
    const writer = new SkeletonWriter({ leftOut: story?.others });
    writer.copyElement(document.body);
    const { html, nodes, texts } = writer;
    return { skeleton: `<html><head>${askance.pageMetadata(story)}</head>${html}</html>`, nodes, texts, currentNodes };
  };

  /** Captures a selection. One that lies in editable text gives no nodes. */
  askance.captureSelection = (selection) => {
    const writer = new SkeletonWriter({ selection });
    const common = selection.commonAncestorContainer;
    if (!common.parentElement?.isContentEditable) {
      const style = getComputedStyle(common.parentElement ?? document.documentElement);
      for (const node of common.hasChildNodes() ? common.childNodes : [common]) writer.copyNode(node, style);
    }
    const isFeed = askance.storyInView() !== undefined;
    const head = isFeed ? "" : askance.originalAddressTags();
    const { html, nodes, texts, startOffsets } = writer;
    return {
      skeleton: `<html><head>${head}</head><body>${html}</body></html>`,
      nodes,
      texts,
      startOffsets,
      currentNodes,
    };
  };
}
