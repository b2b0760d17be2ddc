// Turns a reply's offsets into ranges on the page, and finds them again if the page redraws its text.
// This is the only place where offsets are translated: the server counts code points, and the DOM counts UTF-16 units.

{
  /** The server collapses white space and keeps every other character, so positions are counted in those others. */
  const KEPT_CHARACTER = /[^\s\p{Cc}\uFFFE\uFFFF]/gu;
  /** After this many searches in a row that leave part of the story missing, that part is given up. */
  const MOST_FAILED_SEARCHES = 10;
  /** How long a story may be off the page, as while it is redrawn, before it counts as replaced. */
  const REDRAW_MS = 1000;

  /** Maps spans of one reply onto the text nodes that were captured for it. */
  class RangeFinder {
    /**
     * @param {Reply} reply
     * @param {CapturedNodes} captured
     */
    constructor(reply, captured) {
      this.captured = captured;
      this.nodeStarts = reply.nodes ?? { title: [], text: [] };
      this.codePoints = { title: [...reply.title], text: [...reply.text] };
      /** @type {(Text | undefined)[]} By number, the captured node or the one that has taken its place. */
      this.nodes = captured.nodes;
    }

    /**
     * Returns the node with a number, if it is still on the page and says what it said when it was captured.
     * @param {number} number
     */
    unchangedNode(number) {
      const node = this.nodes[number];
      return node?.isConnected && node.data === this.captured.texts[number] ? node : undefined;
    }

    /** Whether every text node of the story's body is unchanged. */
    hasWholeStory() {
      return this.nodeStarts.text.every(([number]) => this.unchangedNode(number));
    }

    /** Whether any text node of the story's body is unchanged. */
    hasPartOfStory() {
      return this.nodeStarts.text.some(([number]) => this.unchangedNode(number));
    }

    /**
     * Returns where one character of the reply lies in its text node, or nothing if that node has changed.
     * @param {Field} field
     * @param {number} offset In code points, from the start of the field.
     */
    locate(field, offset) {
      const holder = this.nodeStarts[field].findLast(([, start]) => start <= offset);
      if (!holder) return undefined;
      const [number, nodeStart] = holder;
      const node = this.unchangedNode(number);
      if (!node) return undefined;

      const textBefore = this.codePoints[field].slice(nodeStart, offset).join("");
      let toPass = textBefore.match(KEPT_CHARACTER)?.length ?? 0;
      const capturedFrom = this.captured.startOffsets?.get(number) ?? 0;
      for (const match of node.data.slice(capturedFrom).matchAll(KEPT_CHARACTER)) {
        const start = capturedFrom + match.index;
        if (toPass === 0) return { node, start, end: start + match[0].length };
        toPass -= 1;
      }
      return undefined;
    }

    /**
     * Returns the range that a span covers, or nothing if either of its ends is not on the page.
     * @param {Span} span
     */
    rangeOf({ field, start, end }) {
      const first = this.locate(field, start);
      const last = this.locate(field, end - 1);
      if (!first || !last) return undefined;
      const range = first.node.ownerDocument.createRange();
      range.setStart(first.node, first.start);
      range.setEnd(last.node, last.end);
      return range.collapsed ? undefined : range;
    }

    /**
     * Looks for new nodes that say what the lost ones said, since a framework such as React can swap one for another.
     * Where several nodes have the same text, they are paired in order: first with first, second with second.
     */
    findReplacedNodes() {
      const byText = Map.groupBy(this.captured.currentNodes?.() ?? [], ({ data }) => data);
      this.nodes = this.captured.texts.map((text, number) => {
        const replacement = byText.get(text)?.shift();
        return this.unchangedNode(number) ?? replacement;
      });
    }
  }

  /**
   * Returns a function that adds a highlight for a span of the reply. Each follows its words as the page changes.
   * If the whole story goes, as when a site shows another under the same address, the run is ended.
   */
  askance.spanHighlighter = (reply, captured, highlighter, run) => {
    const finder = new RangeFinder(reply, captured);
    /** @type {Map<PageHighlight, Span>} */
    const spans = new Map();
    let failedSearches = 0;

    /** Ends the run, unless some of the story has come back. */
    function leaveIfStillGone() {
      if (!finder.hasPartOfStory() && !run.signal.aborted) run.leave();
    }

    /** Moves each highlight to where its words are after a change to the page. */
    function followPage() {
      const isWorthSearching = failedSearches < MOST_FAILED_SEARCHES || !finder.hasPartOfStory();
      if (!finder.hasWholeStory() && isWorthSearching) {
        finder.findReplacedNodes();
        failedSearches = finder.hasWholeStory() ? 0 : failedSearches + 1;
        if (!finder.hasPartOfStory()) setTimeout(leaveIfStillGone, REDRAW_MS);
      }
      for (const [highlight, span] of spans) highlight.range = finder.rangeOf(span);
      highlighter.paint();
    }
    highlighter.forEachRoot((root) => askance.onContentChange(root, run.signal, followPage));

    return (span, look) => {
      const highlight = { ...look, range: finder.rangeOf(span) };
      spans.set(highlight, span);
      highlighter.highlights.push(highlight);
      return highlight;
    };
  };
}
