// The part of the card that sets the story's claims beside their fact-checks.

{
  const { element, folded, credit, passageButton } = askance;
  const { say } = askance.host;

  /**
   * Returns one fact-check, with its credit, and highlights the sentence that it matches.
   * @param {ResultView} view
   * @param {FactCheck} factCheck
   */
  function factCheckItem({ card, options, highlightSpan }, factCheck) {
    const { claim, checker, url, date } = factCheck;
    const rating = factCheck.rating || say("noRating");
    const reason = say("factCheckTip", checker, rating);
    const highlight = highlightSpan(factCheck, { style: "claim", reason, hidden: options.highlights === "none" });
    const item = element("div", "item", element("p", "claim", `“${claim}”`));
    item.append(element("p", "strong", say("rated", rating)), credit(checker, url, [date]));
    if (highlight.range) item.append(passageButton(card, say("showSentence"), highlight));
    return item;
  }

  /** Whether a fact-check is one to warn of. */
  askance.isClaimWarning = ({ rated_false }) => rated_false;

  /** Returns the related fact-checks: as a warning, led by one that is rated false, if there is such a one. */
  askance.claimParts = (view, factChecks) => {
    const falseFirst = factChecks.toSorted((a, b) => Number(b.rated_false) - Number(a.rated_false));
    const [first, ...others] = falseFirst.map((factCheck) => factCheckItem(view, factCheck));
    if (!first) return { sections: [], notes: [] };
    const caution = element("p", "quiet", say("factCheckCaution"));
    if (!falseFirst[0]?.rated_false) {
      return { sections: [], notes: folded(say("factChecks", factChecks.length), [first, ...others, caution]) };
    }
    const more = folded(say("moreFactChecks", others.length), others);
    const details = [first, caution, ...more];
    return { sections: [{ isWarning: true, canLead: false, label: say("factCheck"), text: "", details }], notes: [] };
  };
}
