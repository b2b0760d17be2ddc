// Picks the headline out of a teaser: a link that can also hold a section's name, a byline, a time and a summary.

{
  const FEWEST_WORDS = 4;
  const MOST_WORDS = 40;
  /** A line of this many words or fewer, above a longer one, is likely to be a label. */
  const MOST_WORDS_IN_A_LABEL = 6;
  const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading], [class*=headline i], [class*=title i]";
  const LABEL_CLASS =
    /byline|kicker|eyebrow|overline|timestamp|(\b|_)(authors?|label|category|section(.?(name|title))?|date|time|meta|credit)(\s|$)/i;
  const NOT_TEXT = /^(script|style|noscript|svg|time)$/;
  const EMPHASIS = /^(b|em|i|mark|strong|sub|sup|abbr|q)$/;
  const ENDS_AS_A_SENTENCE = /[.…]["'’”\]]?$/;
  /** A word, or two letters of a script that puts no spaces between its words. */
  const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|[\p{L}\p{N}][^\s\p{sc=Han}]*/gu;

  /** @typedef {Pick<TextRun, "heading" | "isLabel">} TextRole */

  /** @type {{ byline: RegExp, timestamp: RegExp } | undefined} */
  let patterns;

  /**
   * Counts the words in a text.
   * @param {string} text
   */
  const countWords = (text) => text.match(WORD)?.length ?? 0;

  /**
   * Whether a text says only who wrote a story, or when.
   * @param {string} text
   */
  function isBylineOrTime(text) {
    patterns ??= {
      byline: new RegExp(`^(?:${askance.host.say("bylinePattern")})$`, "u"),
      timestamp: new RegExp(askance.host.say("timestampPattern"), "gi"),
    };
    const undated = text.replace(patterns.timestamp, "");
    if (undated !== text && countWords(undated) < FEWEST_WORDS) return true;
    return patterns.byline.test(undated.replace(/^[\s|·•,–—-]+|[\s|·•,–—-]+$/g, ""));
  }

  /**
   * Returns what an element makes of the text in it: a label, a heading, or whatever the elements around it made of it.
   * @param {Element} element
   * @param {TextRole} around
   * @returns {TextRole}
   */
  function roleOf(element, around) {
    if (LABEL_CLASS.test(element.getAttribute("class") ?? "")) return { isLabel: true };
    return element.matches(HEADING) ? { isLabel: false, heading: element } : around;
  }

  /** Collects visible text as runs, in order. A run ends at each tag but those for emphasis. */
  class RunCollector {
    /** @type {TextRun[]} */
    runs = [];
    /** @type {TextRun | undefined} The run that the next text joins. */
    open;
    startsBlock = true;

    /**
     * Adds the text of an element and of all within it.
     * @param {Element} element
     * @param {TextRole} around
     */
    addElement(element, around) {
      const style = getComputedStyle(element);
      if (NOT_TEXT.test(element.localName) || !askance.isDrawn(style)) return;
      const role = roleOf(element, around);
      const { display } = style;
      const isBlock = !display.startsWith("inline") && display !== "contents";
      this.passTag(element, isBlock);
      for (const child of element.childNodes) {
        if (child.nodeType === Node.ELEMENT_NODE) this.addElement(/** @type {Element} */ (child), role);
        else if (child.nodeType === Node.TEXT_NODE) this.addText(/** @type {Text} */ (child), role, style);
      }
      this.passTag(element, isBlock);
    }

    /**
     * Notes an element's start or end.
     * @param {Element} element
     * @param {boolean} isBlock
     */
    passTag(element, isBlock) {
      if (isBlock || !EMPHASIS.test(element.localName)) this.open = undefined;
      this.startsBlock ||= isBlock;
    }

    /**
     * Adds a text node to the open run, or starts a run with it. White space alone starts none.
     * @param {Text} node
     * @param {TextRole} role
     * @param {CSSStyleDeclaration} parentStyle
     */
    addText(node, role, parentStyle) {
      if (parentStyle.visibility !== "visible") return;
      const hasWords = /\S/.test(node.data);
      if (this.open) {
        this.open.text += node.data;
        if (hasWords) this.open.last = node;
      } else if (hasWords) {
        const fontSize = Number.parseFloat(parentStyle.fontSize);
        this.open = { ...role, text: node.data, first: node, last: node, fontSize, startsBlock: this.startsBlock };
        this.runs.push(this.open);
        this.startsBlock = false;
      }
    }
  }

  /**
   * Returns a teaser's runs of text, with their white space collapsed.
   * @param {Element} teaser
   */
  function textRuns(teaser) {
    const collector = new RunCollector();
    collector.addElement(teaser, { isLabel: false });
    return collector.runs.map((run) => ({ ...run, text: run.text.replace(/\s+/g, " ").trim() }));
  }

  /**
   * Whether a run carries on the line before it, and is no new part of the teaser.
   * @param {TextRun} line
   * @param {TextRun} run
   */
  function continues(line, run) {
    if (line.heading !== run.heading || line.fontSize !== run.fontSize) return false;
    const couldBeHeadline = !/^\p{Ll}/u.test(run.text) && countWords(run.text) >= FEWEST_WORDS;
    // A heading can be broken into blocks for its looks, but a short block before a whole headline is a label.
    if (run.startsBlock) return Boolean(run.heading) && !(couldBeHeadline && run.text.length > line.text.length);
    // Two elements with nothing between them are set apart by a style, since no word runs into the next.
    const [before, after] = [line.last.parentElement, run.first.parentElement];
    const touch = before?.nextSibling === after && !/\s$/.test(line.last.data) && !/^\s/.test(run.first.data);
    return !(touch && couldBeHeadline);
  }

  /**
   * Joins runs into the teaser's lines.
   * @param {TextRun[]} runs
   */
  function linesOf(runs) {
    /** @type {TextRun[]} */
    const lines = [];
    for (const run of runs) {
      const line = lines.at(-1);
      if (line && continues(line, run)) Object.assign(line, { text: `${line.text} ${run.text}`, last: run.last });
      else lines.push({ ...run });
    }
    return lines;
  }

  /**
   * Returns the runs that pass a test, or all of them if none does.
   * @param {TextRun[]} runs
   * @param {(run: TextRun) => unknown} test
   */
  const prefer = (runs, test) => (runs.some(test) ? runs.filter(test) : runs);

  /**
   * Returns a teaser's headline, or nothing if no line could be one.
   * Of the lines that could, it prefers a heading, then the largest type, then one that does not end as a summary does,
   * and then the first that is too long for a label.
   * @param {Element} teaser
   */
  function pickHeadline(teaser) {
    const runs = textRuns(teaser);
    const unlabelled = prefer(runs, ({ isLabel }) => !isLabel);
    const kept = unlabelled.filter(({ text, startsBlock }, index) => {
      // A date or a name with more of the same line on both sides is part of what that line says.
      const isMidLine = !startsBlock && unlabelled[index + 1]?.startsBlock === false;
      return isMidLine || !isBylineOrTime(text);
    });
    let lines = linesOf(kept).filter(({ text }) => countWords(text) >= FEWEST_WORDS && !isBylineOrTime(text));

    lines = prefer(lines, ({ heading }) => heading);
    const largest = Math.max(...lines.map(({ fontSize }) => fontSize));
    lines = prefer(lines, ({ fontSize }) => fontSize === largest);
    lines = prefer(lines, ({ text }) => !ENDS_AS_A_SENTENCE.test(text));
    const longest = Math.max(...lines.map(({ text }) => text.length));
    const headline = lines.find(({ text }) => countWords(text) > MOST_WORDS_IN_A_LABEL || text.length === longest);
    return headline && countWords(headline.text) <= MOST_WORDS ? headline : undefined;
  }

  /** Returns the headline in a teaser, with its first and last text nodes, or nothing if it has none. */
  askance.headlineOf = (teaser) => {
    // Most teasers have one heading, and reading the styles of all their other parts is most of the cost.
    const headings = teaser.querySelectorAll(HEADING);
    const inHeading = headings.length === 1 && headings[0] ? pickHeadline(headings[0]) : undefined;
    return inHeading?.heading ? inHeading : pickHeadline(teaser);
  };
}
