// The part of the card that lists the strongest words and habits, and highlights those words in the page.

{
  const { element, button } = askance;
  const { say } = askance.host;

  /** A word with at least this share of the strongest word's weight is drawn with a thicker line. */
  const STRONG_SHARE = 0.6;
  /** A share is given in words, so that nobody takes it for the chance that the story is false. */
  const SHARE_MESSAGES = [
    { message: "shareLittle", share: 0.03 },
    { message: "shareTenth", share: 0.1 },
    { message: "shareFifth", share: 0.2 },
    { message: "shareQuarter", share: 0.25 },
    { message: "shareThird", share: 0.33 },
    { message: "shareHalf", share: 0.5 },
    { message: "shareMost", share: 0.7 },
  ];

  /**
   * Returns the words for a share from 0 to 1, such as "about a third".
   * @param {number} share
   */
  function shareInWords(share) {
    const distance = (/** @type {{ share: number }} */ option) => Math.abs(option.share - share);
    const nearest = SHARE_MESSAGES.reduce((best, option) => (distance(option) < distance(best) ? option : best));
    return say(nearest.message);
  }

  /**
   * Highlights one use of a word or phrase in the page. The reader's setting can keep it hidden.
   * @param {ResultView} view
   * @param {ReplyHighlight} word
   */
  function highlightWord({ reply, options, highlightSpan }, word) {
    const strongest = Math.max(...reply.highlights.map(({ weight }) => Math.abs(weight)));
    const lean = word.weight > 0 ? "unreliable" : "reliable";
    const style = Math.abs(word.weight) >= STRONG_SHARE * strongest ? `${lean}-strong` : lean;
    const hidden = options.highlights === "none" || (options.highlights === "warnings" && lean === "reliable");
    return highlightSpan(word, { style, reason: word.reason, hidden });
  }

  /**
   * Highlights each use of a phrase, and returns a button that goes to the next use at each press.
   * @param {ResultView} view
   * @param {ReplyHighlight[]} uses At least one.
   */
  function phraseButton(view, uses) {
    const { text, reason } = /** @type {ReplyHighlight} */ (uses[0]);
    const highlights = uses.map((use) => highlightWord(view, use));
    let presses = 0;
    const phrase = button(`word ${highlights[0]?.style}`, text, () => {
      const ranges = highlights.flatMap(({ range }) => range ?? []);
      const range = ranges[presses % ranges.length];
      presses += 1;
      if (range) view.card.highlighter.reveal(range);
    });
    view.card.tooltip.describe(phrase, reason);
    return phrase;
  }

  /**
   * Returns a heading with the phrases and habits that lean one way, or no elements if none does.
   * @param {ResultView} view
   * @param {string} heading
   * @param {(finding: { weight: number }) => boolean} leansThisWay
   */
  function leaningList(view, heading, leansThisWay) {
    const lettersOf = (/** @type {Span} */ { text }) => text.toLowerCase().replace(/[^\p{L}]+/gu, " ");
    const usesByPhrase = Map.groupBy(view.reply.highlights.filter(leansThisWay), lettersOf);
    const phrases = [...usesByPhrase.values()].map((uses) => phraseButton(view, uses));
    const habits = view.reply.habits.filter(leansThisWay).map(({ text }) => element("li", "", text));
    if (phrases.length + habits.length === 0) return [];
    const parts = [element("h3", "", heading), element("div", "words", ...phrases)];
    return habits.length > 0 ? [...parts, element("ul", "", ...habits)] : parts;
  }

  /** Returns the lists of what leans each way, the verdict's side first, and adds their highlights to the page. */
  askance.wordLists = (view) => {
    const { verdict, explained } = view.reply;
    const unreliable = leaningList(view, say("leansUnreliable"), ({ weight }) => weight > 0);
    const reliable = leaningList(view, say("leansReliable"), ({ weight }) => weight < 0);
    const lists = verdict === "reliable" ? [...reliable, ...unreliable] : [...unreliable, ...reliable];
    if (lists.length === 0 || explained === null) return lists;
    return [...lists, element("p", "explained quiet", say("explained", shareInWords(explained)))];
  };
}
