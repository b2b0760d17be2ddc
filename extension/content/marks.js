// Paints highlights with the CSS Custom Highlight API, which leaves the page's nodes as they are.

askance.paint = (reply, capture, signal) => {
  // The server collapses white space, so a place in a node is counted in the other characters, which it keeps.
  const KEPT = /[^\s\p{Cc}\uFFFE\uFFFF]/gu;
  const STRONG = 0.6;

  /**
   * Finds the character at a code point offset of the reply, in UTF-16 units of its text node.
   * There is no answer where the page has changed that node since it was captured.
   * @param {Field} field
   * @param {string[]} characters The field's code points.
   * @param {number} offset
   */
  function locate(field, characters, offset) {
    const [number, start] = reply.nodes?.[field].findLast(([, start]) => start <= offset) ?? [-1, 0];
    const node = capture.nodes[number];
    if (!node?.isConnected || node.data !== capture.texts[number]) return undefined;
    let before = characters.slice(start, offset).join("").match(KEPT)?.length ?? 0;
    for (const match of node.data.matchAll(KEPT)) {
      if (before-- === 0) return { node, start: match.index, end: match.index + match[0].length };
    }
    return undefined;
  }

  const characters = { title: [...reply.title], text: [...reply.text] };
  const strongest = Math.max(...reply.highlights.map(({ weight }) => Math.abs(weight)));
  /** @type {Mark[]} */
  const marks = [];
  /** @type {Map<string, Range[]>} */
  const layers = new Map();
  for (const highlight of reply.highlights) {
    const { field, start, end, weight } = highlight;
    const side = weight > 0 ? "unreliable" : "reliable";
    const style = Math.abs(weight) >= STRONG * strongest ? `${side}-strong` : side;
    const [first, last] = [start, end - 1].map((offset) => locate(field, characters[field], offset));
    let range;
    if (first && last) {
      range = new Range();
      range.setStart(first.node, first.start);
      range.setEnd(last.node, last.end);
      layers.set(`askance-${style}`, [...(layers.get(`askance-${style}`) ?? []), range]);
    }
    marks.push({ ...highlight, style, range });
  }

  for (const [name, ranges] of layers) CSS.highlights.set(name, new Highlight(...ranges));
  signal.addEventListener("abort", () => {
    for (const name of [...layers.keys(), "askance-picked"]) CSS.highlights.delete(name);
  });
  return marks;
};

askance.reveal = (range) => {
  const picked = new Highlight(range);
  picked.priority = 1;
  CSS.highlights.set("askance-picked", picked);
  // The first step moves any scrolling box around the word, and the second centres the word in a long paragraph.
  range.startContainer.parentElement?.scrollIntoView({ block: "center", behavior: "instant" });
  scrollBy({ top: range.getBoundingClientRect().top - innerHeight / 2, behavior: "instant" });
};

askance.markAt = (marks, x, y) =>
  marks.find(({ range }) =>
    [...(range?.getClientRects() ?? [])].some(
      (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
    ),
  );
