// Gathers all that stands beside the verdict, and sorts it into sections and folded notes.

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

  /** Returns the label of the gravest warning about the story itself, or "": a scam, a chain message or a false claim. */
  askance.storyWarning = (reply, { fact_checks }) =>
    askance.genreWarning(reply)?.label ?? askance.claimHeading(fact_checks.filter(askance.isClaimWarning));

  /**
   * Returns the ratings, fact-checks and cited sites as elements, and highlights the words that they are about.
   * `search` is the outcome of the search that is made for a short text.
   */
  askance.evidenceParts = (view, evidence, search) => {
    const claims = askance.claimParts(view, evidence.fact_checks);
    const publisher = askance.publisherParts(evidence);
    const sources = askance.sourceParts(view, evidence.findings);
    const nearest = search ? askance.searchParts(evidence.fact_checks, search) : [];
    const downloads = downloadNotes(evidence.data, view.options.serverPage);
    return {
      sections: [...publisher.sections, ...claims.sections, ...sources.sections],
      notes: [...claims.notes, ...nearest, ...publisher.notes, ...sources.notes, ...downloads],
    };
  };
}
