// Gathers all that stands beside the verdict, and sorts it into warnings and notes.

{
  const { element, link, failureNote } = askance;
  const { say } = askance.host;

  /**
   * Returns notes on downloads that are damaged, missing or old, with a link to where they are fetched.
   * @param {Evidence["data"]} data
   * @param {string} serverPage
   */
  function downloadNotes(data, serverPage) {
    const isDamaged = Boolean(data?.damaged?.length);
    if (!data || !(data.due || isDamaged)) return [];
    const isOnlyOld = data.ratings && data.fact_checks && !isDamaged;
    const offer = element("p", "quiet", link(say(isOnlyOld ? "dataOld" : "dataMissing"), `${serverPage}#evidence`));
    return isDamaged ? [failureNote(data.damaged), offer] : [offer];
  }

  /** Whether the evidence holds a low or satire rating, a look-alike address, or a claim that is rated false. */
  askance.hasWarning = (evidence) =>
    askance.hasPublisherWarning(evidence) || evidence.fact_checks.some(askance.isClaimWarning);

  /** Returns the ratings and fact-checks as elements, and highlights the sentences that the fact-checks match. */
  askance.evidenceParts = (view, evidence) => {
    const publisher = askance.publisherParts(evidence);
    const factChecks = askance.claimParts(view, evidence.fact_checks);
    return {
      warnings: [...publisher.warnings, ...factChecks.warnings],
      notes: [...publisher.notes, ...factChecks.notes, ...downloadNotes(evidence.data, view.options.serverPage)],
    };
  };
}
