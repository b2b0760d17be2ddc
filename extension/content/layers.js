// Paints ranges with the CSS Custom Highlight API, which leaves the page's nodes as they are.

askance.openLayers = (css, signal) => {
  /** @type {Set<Root>} */
  const roots = new Set();
  /** @type {[HighlightRegistry, string][]} */
  let painted = [];
  /** @type {Range | undefined} */
  let picked;
  /** @type {Mark[]} */
  const marks = [];
  /** @type {((root: Root) => void)[]} */
  const rootListeners = [];

  function clear() {
    for (const [registry, name] of painted) registry.delete(name);
    painted = [];
  }
  signal.addEventListener("abort", clear);

  /**
   * Each frame has its own highlights, and each shadow tree its own styles.
   * @param {Node} node
   */
  function enter(node) {
    for (const root of /** @type {Root[]} */ ([node.getRootNode(), node.ownerDocument ?? node])) {
      if (roots.has(root)) continue;
      roots.add(root);
      askance.adopt(root, css, signal);
      for (const listener of rootListeners) listener(root);
    }
  }

  function paint() {
    clear();
    if (signal.aborted) return;
    const shown = [...marks.filter(({ hidden }) => !hidden), { style: "picked", range: picked }];
    const placed = shown.flatMap(({ style, range }) => (range?.startContainer.isConnected ? { style, range } : []));
    for (const [owner, own] of Map.groupBy(placed, ({ range }) => range.startContainer.ownerDocument)) {
      const view = owner?.defaultView;
      if (!view) continue;
      for (const { range } of own) enter(range.startContainer);
      for (const [style, same] of Map.groupBy(own, ({ style }) => style)) {
        const highlight = new view.Highlight(...same.map(({ range }) => range));
        highlight.priority = style === "picked" ? 1 : style === "claim" ? -1 : 0;
        view.CSS.highlights.set(`askance-${style}`, highlight);
        painted.push([view.CSS.highlights, `askance-${style}`]);
      }
    }
  }

  enter(document);
  return {
    marks,
    paint,
    eachRoot(listener) {
      rootListeners.push(listener);
      roots.forEach(listener);
    },
    reveal(range) {
      picked = range;
      paint();
      // The first step moves any scrolling box around the word, and the second centres the word in a long paragraph.
      range.startContainer.parentElement?.scrollIntoView({ block: "center", behavior: "instant" });
      const view = range.startContainer.ownerDocument?.defaultView;
      view?.scrollBy({ top: range.getBoundingClientRect().top - view.innerHeight / 2, behavior: "instant" });
    },
  };
};
