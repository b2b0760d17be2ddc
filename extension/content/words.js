// The part of the card that lists the strongest words and habits, and marks the words in the page.

askance.words = (reply, { layers, tip }, place, wanted) => {
  const { element, say } = askance;
  const STRONG = 0.6;
  const strongest = Math.max(...reply.highlights.map(({ weight }) => Math.abs(weight)));

  /** @param {ReplyHighlight} highlight */
  function mark(highlight) {
    const side = highlight.weight > 0 ? "unreliable" : "reliable";
    const style = Math.abs(highlight.weight) >= STRONG * strongest ? `${side}-strong` : side;
    const hidden = wanted === "none" || (wanted === "warnings" && side === "reliable");
    return place(highlight, { style, reason: highlight.reason, hidden });
  }

  /**
   * Each press goes to the next place where the phrase stands.
   * @param {ReplyHighlight[]} places
   */
  function wordButton(places) {
    const [{ text, reason }] = /** @type {[ReplyHighlight]} */ (places);
    const marks = places.map(mark);
    let presses = 0;
    const button = askance.button(`word ${marks[0]?.style}`, text, () => {
      const ranges = marks.flatMap(({ range }) => range ?? []);
      const range = ranges[presses++ % ranges.length];
      if (range) layers.reveal(range);
    });
    tip.describe(button, reason);
    return button;
  }

  /**
   * @param {string} heading
   * @param {number} sign
   */
  function side(heading, sign) {
    const own = reply.highlights.filter(({ weight }) => weight * sign > 0);
    const phrases = Map.groupBy(own, ({ text }) => text.toLowerCase().replace(/[^\p{L}]+/gu, " "));
    const habits = reply.habits.filter(({ weight }) => weight * sign > 0);
    if (phrases.size + habits.length === 0) return [];
    return [
      element("h3", "", say(heading)),
      element("div", "words", ...[...phrases.values()].map(wordButton)),
      ...(habits.length > 0 ? [element("ul", "", ...habits.map(({ text }) => element("li", "", text)))] : []),
    ];
  }

  const sides = [side("leansUnreliable", 1), side("leansReliable", -1)];
  const listed = (reply.verdict === "reliable" ? sides.reverse() : sides).flat();
  const { explained } = reply;
  if (listed.length === 0 || explained === null) return listed;
  // In words, so that nobody takes it for the chance that the story is false.
  const shares = {
    shareLittle: 0.03,
    shareTenth: 0.1,
    shareFifth: 0.2,
    shareQuarter: 0.25,
    shareThird: 0.33,
    shareHalf: 0.5,
    shareMost: 0.7,
  };
  const distance = (/** @type {[string, number]} */ [, share]) => Math.abs(share - explained);
  const [nearest] = Object.entries(shares).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return [...listed, element("p", "explained quiet", say("explained", say(nearest)))];
};
