// Sorts the fact-checks that match a story by what the story does with each claim.
// Only a false claim that it asserts is a warning. A denial is too often misread to be a comfort, so it is
// shown in neutral words. All else is only related.

{
  const { element, folded } = askance;
  const { say } = askance.host;

  /**
   * Whether the story denies a claim that is rated false.
   * @param {FactCheck} match
   */
  const isDebunked = ({ rated_false, stance }) => rated_false && stance === "denies";

  /**
   * Whether the story neither repeats nor debunks a false claim.
   * @param {FactCheck} match
   */
  const isOnlyRelated = (match) => !askance.isClaimWarning(match) && !isDebunked(match);

  /**
   * Returns the section for the false claims that the story repeats: the first in full, and any others folded.
   * With no such claim, the list is empty.
   * @param {ResultView} view
   * @param {FactCheck[]} repeated
   * @returns {Section[]}
   */
  function warningSections(view, repeated) {
    const [first, ...others] = repeated.map((match) => askance.matchedClaimItem(view, match));
    if (!first) return [];
    const details = [first, ...folded(say("moreFactChecks", others.length), others)];
    const label = askance.claimHeading(repeated);
    return [{ isWarning: true, canLead: true, label, text: say("factCheckCaution"), details }];
  }

  /**
   * Returns matches that are no warning, folded. They start open if the text is so short that they are the answer.
   * @param {ResultView} view
   * @param {FactCheck[]} matches
   */
  function foldedMatches(view, matches) {
    if (matches.length === 0) return [];
    const items = matches.map((match) => askance.matchedClaimItem(view, match));
    const heading = askance.claimHeading(matches);
    if (askance.isClaimQuery(view.reply)) return folded(heading, items, { open: true });
    return folded(heading, [...items, element("p", "quiet", say("factCheckCaution"))]);
  }

  /** Whether the story asserts a claim that is rated false, or a myth. */
  askance.isClaimWarning = ({ rated_false, stance }) => rated_false && stance === "asserts";

  /** Returns a few words on the match that matters most, or "" if there is none. */
  askance.claimHeading = (matches) => {
    const repeated = matches.find(askance.isClaimWarning);
    if (repeated) return say(repeated.myth ? "repeatsMyth" : "repeatsClaim");
    const debunked = matches.find(isDebunked);
    if (debunked) return debunked.myth ? say("mayDenyMyth") : say("mayDenyClaim", debunked.checker);
    return matches.length > 0 ? say("factChecks", matches.length) : "";
  };

  /** Returns the matches as a warning, a debunk's section and folded notes, and highlights their sentences. */
  askance.claimParts = (view, matches) => {
    const sections = warningSections(view, matches.filter(askance.isClaimWarning));
    const details = foldedMatches(view, matches.filter(isDebunked));
    if (details.length > 0) sections.push({ isWarning: false, canLead: false, label: "", text: "", details });
    return { sections, notes: foldedMatches(view, matches.filter(isOnlyRelated)) };
  };
}
