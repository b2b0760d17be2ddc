// Draws one fact-check or myth. A checker's words go under the checker's name, and Askance's under its own.

{
  const { element, link, credit, passageButton } = askance;
  const { say } = askance.host;

  /** The line over the story's sentence, by what the story does with the claim. */
  const STANCE_MESSAGES = { asserts: "sentenceAsserts", denies: "sentenceDenies", mentions: "sentenceMentions" };

  /**
   * Returns a small line that names what follows it.
   * @param {string} text
   */
  const caption = (text) => element("p", "caption quiet", text);

  /**
   * Returns a checker's claim and rating, with the credit.
   * @param {CheckedClaim} factCheck
   */
  function ratedClaim({ claim, rating, checker, url, date }) {
    const verdict = element("p", "strong", say("rated", rating || say("noRating")));
    return [caption(say("checkedClaim")), element("p", "", `“${claim}”`), verdict, credit(checker, url, [date])];
  }

  /**
   * Returns a myth and what is known of it. Both are Askance's wording, so the checker is only further reading.
   * @param {CheckedClaim} myth
   */
  function explainedMyth({ claim, known, checker, url }) {
    return [
      caption(say("myth")),
      element("p", "", `“${claim}”`),
      caption(say("mythKnown")),
      element("p", "strong", known),
      element("p", "caption quiet", link(say("mythReading", checker), url)),
    ];
  }

  /** Returns a fact-check or a myth by itself, with no sentence of the story. */
  askance.checkedClaimItem = (checked) =>
    element("div", "item fact-check", ...(checked.myth ? explainedMyth(checked) : ratedClaim(checked)));

  /**
   * Returns the story's sentence over the claim that it matches, so that the reader can compare them.
   * The sentence is painted on the page if it is a warning, and otherwise only once it is pressed.
   */
  askance.matchedClaimItem = ({ card, options, highlightSpan }, match) => {
    const { myth, known, checker, rating, stance, text } = match;
    const reason = myth ? say("mythTip", known) : say("factCheckTip", checker, rating || say("noRating"));
    const hidden = options.highlights === "none" || !askance.isClaimWarning(match);
    const highlight = highlightSpan(match, { style: "claim", reason, hidden });
    const item = askance.checkedClaimItem(match);
    item.prepend(caption(say(STANCE_MESSAGES[stance])), passageButton(card, text, highlight));
    return item;
  };
}
