// The part of the card that lists unusual traits of the story, such as a clickbait headline.

{
  const { element, folded, failureNote, passageButton } = askance;
  const { say } = askance.host;

  /** Returns an element for each signal that is notable or that failed. The others are left out. */
  askance.signalItems = ({ card, highlightSpan }, signals) =>
    signals.flatMap(({ label, text, passages, notable, failed }) => {
      if (failed) return failureNote([say("signalFailed", label), text]);
      if (!notable) return [];
      const buttons = passages.map((passage) => {
        const highlight = highlightSpan(passage, { style: "", reason: "", hidden: true });
        return passageButton(card, passage.text, highlight);
      });
      return folded(label, [element("p", "", text), element("div", "passages", ...buttons)]);
    });
}
