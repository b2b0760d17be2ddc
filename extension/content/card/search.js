// Answers a short post, a question or a selection with the nearest fact-checks, since it is too short for a verdict.

{
  const { element, button, folded, failureNote } = askance;
  const { say } = askance.host;

  /** A longer text with no verdict is a list or a run of quotations, and no one claim. */
  const LONGEST_QUERY_WORDS = 100;
  const NEAREST_SHOWN = 3;

  /**
   * Returns a link to a search of Google's Fact Check Explorer, with the words that it would send.
   * It is a button, since a browser may connect ahead for a real link, and a page can tell it to fetch one.
   * @param {OutsideSearch} search
   */
  function explorerLink({ words, url }) {
    const link = button("action", say("explorerSearch", words), () => open(url, "_blank", "noreferrer"));
    return element("div", "explorer", link, element("p", "quiet", say("explorerNotice")));
  }

  /**
   * Returns the nearest fact-checks that are not among the matches, under a heading that says they may be unrelated.
   * They start folded if there is a match to read first.
   * @param {CheckedClaim[]} results
   * @param {FactCheck[]} matches
   */
  function nearestParts(results, matches) {
    const unmatched = results.filter(({ claim }) => !matches.some((match) => match.claim === claim));
    const items = unmatched.slice(0, NEAREST_SHOWN).map(askance.checkedClaimItem);
    const list = items.length > 0 ? [element("div", "nearest", ...items)] : [];
    return folded(say("nearest"), list, { open: matches.length === 0 });
  }

  /** Whether a text is too short for a verdict, and so is better taken as a question about a claim. */
  askance.isClaimQuery = ({ reason, teaser, words, title }) =>
    reason === "too_short" && !teaser && (words > 0 || title !== "") && words <= LONGEST_QUERY_WORDS;

  /** Returns the words that are searched for: a short text, with its headline. */
  askance.queryOf = ({ title, text }) => `${title}\n${text}`.trim();

  /** Returns the card's heading for a short text, once it has been looked up. */
  askance.searchHeading = ({ fact_checks: matches, data }) => {
    if (matches.length > 0) return { kind: "none", label: say("matchedLabel"), meaning: say("factCheckCaution") };
    const searched = (data?.searched ?? 0).toLocaleString(say("language"));
    return { kind: "none", label: say("unmatchedLabel"), meaning: say("unmatchedMeaning", searched) };
  };

  /** Returns what follows a short text's matches: a way to search further, and the merely nearest fact-checks. */
  askance.searchParts = (matches, search) => {
    if ("failure" in search) return [failureNote([say("searchFailed")])];
    const { explorer, results } = search.answer;
    const nearest = nearestParts(results, matches);
    return explorer ? [explorerLink(explorer), ...nearest] : nearest;
  };
}
