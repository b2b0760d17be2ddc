// One check of the open page, or of what is selected on it: capture the text, ask the server, and show the reply.

{
  const { element, button } = askance;
  const { say, post } = askance.host;

  /** @type {Record<Reply["verdict"], BadgeKind>} */
  const BADGE_FOR_VERDICT = { unreliable: "warning", unsure: "unsure", reliable: "calm", none: "blank" };
  /** @type {CapturedNodes} */
  const NO_NODES = { nodes: [], texts: [] };

  /**
   * Returns the fields of a request for a check, and the text nodes behind them. A PDF gives nothing.
   * @param {string | undefined} selected The browser's copy of the selection, if that is what to check.
   * @returns {{ fields: object, captured: CapturedNodes } | undefined}
   */
  function captureText(selected) {
    if (selected === undefined) {
      if (document.contentType === "application/pdf" || !document.body) return undefined;
      const captured = askance.capturePage();
      return { fields: { page: captured.skeleton }, captured };
    }
    const range = askance.selectedRange(selected);
    const captured = range && askance.captureSelection(range);
    if (captured?.nodes.length) return { fields: { selection: captured.skeleton }, captured };
    // The selection is out of reach, as in another site's frame. It can be checked, but not highlighted.
    return { fields: { text: selected }, captured: NO_NODES };
  }

  /**
   * Captures the text and sends it at once. Evidence is asked for later, so that the verdict need not wait for it.
   * @param {CheckOptions} options
   * @param {string} url
   * @returns {{ pending: Promise<Outcome<Reply>> | Failure, captured: CapturedNodes }}
   */
  function requestVerdict({ selected }, url) {
    try {
      const text = captureText(selected);
      if (!text) return { pending: { failure: "unreadable" }, captured: NO_NODES };
      return { pending: post("check", { ...text.fields, url, evidence: false }), captured: text.captured };
    } catch (error) {
      return { pending: askance.failureOf(error), captured: NO_NODES };
    }
  }

  /**
   * Shows the verdict on the toolbar button, or a warning if the story or its publisher has one.
   * @param {Reply} reply
   * @param {Evidence} evidence
   */
  function showResultBadge(reply, evidence) {
    const publisherWarning = askance.hasPublisherWarning(evidence) ? say("badgeContrary", reply.label) : "";
    const impostorWarning = evidence.site?.looks_like ? say("lookAlikeLabel") : "";
    const warning = askance.storyWarning(reply, evidence) || impostorWarning || publisherWarning;
    if (warning) askance.showBadge({ kind: "warning", title: warning });
    else if (askance.isClaimQuery(reply)) askance.showBadge({ kind: "blank" });
    else askance.showBadge({ kind: BADGE_FOR_VERDICT[reply.verdict], title: reply.label });
  }

  /**
   * Whether the evidence is reason for an automatic check to open its card.
   * A publisher's rating is not, on a page with no story: the card would open on every front page of the site.
   * @param {Reply} reply
   * @param {Evidence} evidence
   */
  function isWorthInterrupting(reply, evidence) {
    if (askance.storyWarning(reply, evidence)) return true;
    return reply.verdict !== "none" && askance.hasPublisherWarning(evidence);
  }

  /**
   * Returns the row of buttons at the foot of the card.
   * @param {Reply} reply
   * @param {string} url
   * @param {CheckOptions} options
   */
  function actionsFor(reply, url, options) {
    // On a page that is no article, checking its headlines is the main thing to do.
    const style = reply.reason === "not_article" ? "retry" : "action";
    const checkHeadlines = button(style, say("checkHeadlines"), () => askance.checkHeadlines(options));
    const canCorrect = reply.verdict !== "none" && !options.isPrivate;
    return element("div", "actions", checkHeadlines, ...(canCorrect ? askance.correctionControls(reply, url) : []));
  }

  /**
   * Checks the page or the selection, and resolves once the verdict and the evidence are shown.
   * An automatic check never replaces an earlier check of the page, and opens its card only for a warning about a story.
   */
  askance.checkArticle = async (options) => {
    if (options.isAutomatic && askance.visit?.signal.aborted === false) return;
    const run = askance.beginRun();
    const retry = () => askance.checkArticle(options);
    const { pending, captured } = requestVerdict(options, run.url);
    let card = options.isAutomatic ? undefined : askance.openCard(run, options);

    const checked = await pending;
    if (run.signal.aborted) return;
    if ("failure" in checked) return askance.reportFailure(card, checked, retry);
    const reply = checked.answer;

    let lookedUp;
    if (!card && reply.verdict !== "unreliable" && !askance.genreWarning(reply)) {
      lookedUp = await askance.lookUpEvidence(reply, run.url);
      if (run.signal.aborted) return;
      if ("failure" in lookedUp) return askance.reportFailure(undefined, lookedUp, retry);
      if (!isWorthInterrupting(reply, lookedUp.answer)) return showResultBadge(reply, lookedUp.answer);
    }
    card ??= askance.openCard(run, options);

    // The selection's own colour would hide the highlights.
    if (options.selected !== undefined && reply.highlights.length > 0) {
      captured.nodes[0]?.ownerDocument.getSelection()?.collapseToEnd();
    }
    const actions = actionsFor(reply, run.url, options);
    const evidence = await askance.showResult({ run, card, reply, captured, options, actions, lookedUp });
    // A selection may be anyone's post or message, so its site is seldom what the reader is asking about.
    const isUnratedPage = options.selected === undefined && evidence?.publisher.length === 0;
    if (!run.signal.aborted) actions.before(...askance.siteOffer(run, isUnratedPage));
    if (!run.visitSignal.aborted) showResultBadge(reply, evidence ?? reply);
  };
}

// Firefox sends the last script's value back to the background, and fails if that value is a function.
void 0;
