// Paints ranges with the CSS Custom Highlight API, which leaves the page's nodes as they are.

{
  /** @type {Record<string, number>} Which style shows where two overlap. Any other has priority 0. */
  const PRIORITY = { picked: 2, source: 1, ploy: -1, sign: -1, claim: -2 };

  /** @implements {Highlighter} */
  class PageHighlighter {
    /** @type {PageHighlight[]} */
    highlights = [];
    /** @type {Range | undefined} The place that the reader last went to from the card. */
    picked;
    /** @type {Set<Root>} */
    roots = new Set();
    /** @type {((root: Root) => void)[]} */
    rootListeners = [];
    /** @type {{ registry: HighlightRegistry, name: string }[]} */
    registered = [];

    /**
     * @param {string} css
     * @param {AbortSignal} signal
     */
    constructor(css, signal) {
      this.css = css;
      this.signal = signal;
      signal.addEventListener("abort", () => this.clear());
      this.addRoot(document);
    }

    /**
     * Gives a root the highlights' styles, once. Each frame and each shadow tree needs its own copy.
     * @param {Root} root
     */
    addRoot(root) {
      if (this.roots.has(root)) return;
      this.roots.add(root);
      askance.addStylesheet(root, this.css, this.signal);
      for (const listener of this.rootListeners) listener(root);
    }

    /** @type {Highlighter["forEachRoot"]} */
    forEachRoot(listener) {
      this.rootListeners.push(listener);
      this.roots.forEach(listener);
    }

    /** Takes all that was painted off the page. */
    clear() {
      for (const { registry, name } of this.registered) registry.delete(name);
      this.registered = [];
    }

    /** @type {Highlighter["paint"]} */
    paint() {
      this.clear();
      if (this.signal.aborted) return;
      const shown = [...this.highlights.filter(({ hidden }) => !hidden), { style: "picked", range: this.picked }];
      const onPage = shown.flatMap(({ style, range }) => (range?.startContainer.isConnected ? { style, range } : []));
      for (const [page, inPage] of Map.groupBy(onPage, ({ range }) => range.startContainer.ownerDocument)) {
        if (page) this.paintDocument(page, inPage);
      }
    }

    /**
     * Paints the ranges that lie in one document. Each frame has its own registry of highlights.
     * @param {Document} page
     * @param {{ style: string, range: Range }[]} highlights
     */
    paintDocument(page, highlights) {
      const view = page.defaultView;
      if (!view) return;
      this.addRoot(page);
      for (const { range } of highlights) this.addRoot(/** @type {Root} */ (range.startContainer.getRootNode()));
      for (const [style, ofStyle] of Map.groupBy(highlights, ({ style }) => style)) {
        const highlight = new view.Highlight(...ofStyle.map(({ range }) => range));
        highlight.priority = PRIORITY[style] ?? 0;
        const name = `askance-${style}`;
        view.CSS.highlights.set(name, highlight);
        this.registered.push({ registry: view.CSS.highlights, name });
      }
    }

    /** @type {Highlighter["reveal"]} */
    reveal(range) {
      this.picked = range;
      this.paint();
      // The first step moves any scrolling box around the word, and the second centres the word in a long paragraph.
      range.startContainer.parentElement?.scrollIntoView({ block: "center", behavior: "instant" });
      const view = range.startContainer.ownerDocument?.defaultView;
      view?.scrollBy({ top: range.getBoundingClientRect().top - view.innerHeight / 2, behavior: "instant" });
    }
  }

  /** Returns a highlighter that paints with this CSS, and takes everything off the page when the signal aborts. */
  askance.openHighlighter = (css, signal) => new PageHighlighter(css, signal);
}
