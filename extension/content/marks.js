// Turns a reply's offsets into ranges on the page, and finds them again when the page draws its text anew.

askance.placeMarks = (reply, captured, layers, { run, leave }) => {
  // The server collapses white space, so a place in a node is counted in the other characters, which it keeps.
  const KEPT = /[^\s\p{Cc}\uFFFE\uFFFF]/gu;
  const MOST_MISSES = 10;
  const characters = { title: [...reply.title], text: [...reply.text] };
  /** @type {(Text | undefined)[]} */
  let nodes = captured.nodes;
  /** @type {Map<Mark, Span>} */
  const spans = new Map();

  /** @param {number} number */
  const standing = (number) => {
    const node = nodes[number];
    return node?.isConnected && node.data === captured.texts[number] ? node : undefined;
  };

  /**
   * Finds the character at a code point offset of the reply, in UTF-16 units of its text node.
   * There is no answer where the page has changed that node since it was captured.
   * @param {Field} field
   * @param {number} offset
   */
  function locate(field, offset) {
    const [number, start] = reply.nodes?.[field].findLast(([, start]) => start <= offset) ?? [-1, 0];
    const node = standing(number);
    if (!node) return undefined;
    const skipped = captured.skipped?.get(number) ?? 0;
    let before = characters[field].slice(start, offset).join("").match(KEPT)?.length ?? 0;
    for (const { index, 0: character } of node.data.slice(skipped).matchAll(KEPT)) {
      if (before-- === 0) return { node, start: skipped + index, end: skipped + index + character.length };
    }
    return undefined;
  }

  /** @param {Span} span */
  function rangeOf({ field, start, end }) {
    const [first, last] = [locate(field, start), locate(field, end - 1)];
    if (!first || !last) return undefined;
    const range = first.node.ownerDocument.createRange();
    range.setStart(first.node, first.start);
    range.setEnd(last.node, last.end);
    return range.collapsed ? undefined : range;
  }

  /** A framework can swap a node for a new one that says the same. The nth with a text stands for the nth before. */
  function findNodesAgain() {
    const byText = Map.groupBy(askance.capture({ everyStory: true }).nodes, ({ data }) => data);
    nodes = captured.texts.map((text, number) => ((fresh) => standing(number) ?? fresh)(byText.get(text)?.shift()));
  }

  const story = reply.nodes?.text.map(([number]) => number) ?? [];
  let misses = 0;
  function followPage() {
    if (!story.every(standing) && (misses < MOST_MISSES || !story.some(standing))) {
      findNodesAgain();
      misses = story.every(standing) ? 0 : misses + 1;
      // A story that has gone, and stays gone, has been replaced under the same address.
      if (!story.some(standing)) setTimeout(() => story.some(standing) || run.signal.aborted || leave(), 1000);
    }
    for (const [mark, span] of spans) mark.range = rangeOf(span);
    layers.paint();
  }
  layers.eachRoot((root) => askance.whenChanged(root, run.signal, followPage));

  return (span, look) => {
    const mark = { ...look, range: rangeOf(span) };
    spans.set(mark, span);
    layers.marks.push(mark);
    return mark;
  };
};
