// One check of the open page, or of what is selected on it: capture, ask, present.

askance.check = async (start) => {
  const { element, say } = askance;
  if (start.unasked && askance.current && !askance.current.visit.signal.aborted) return;
  const current = askance.beginRun();
  const { run, url } = current;

  /** @type {CapturedNodes} */
  let captured = { nodes: [], texts: [] };

  /** The browser's own copy of a selection serves where the page's is out of reach, as in another site's frame. */
  function request() {
    const { selected } = start;
    const readable = document.contentType !== "application/pdf" && document.body;
    if (selected === undefined && !readable) return undefined;
    const within = selected === undefined ? undefined : askance.selectedRange(selected);
    if (selected !== undefined && !within) return { text: selected };
    const capture = askance.capture({ within });
    if (within && capture.nodes.length === 0) return { text: selected };
    captured = capture;
    return within ? { selection: capture.skeleton } : { page: capture.skeleton };
  }

  /** @type {Promise<Outcome<Reply>> | Failure} */
  let pending = { failure: "unreadable" };
  try {
    const body = request();
    if (body) pending = askance.post("check", { ...body, url, evidence: Boolean(start.unasked) });
  } catch (error) {
    pending = askance.failureOf(error);
  }
  let card = start.unasked ? undefined : askance.openCard(run, start);

  const outcome = await pending;
  if (run.signal.aborted) return;
  if ("failure" in outcome) return askance.fail(card, outcome, () => askance.check(start));
  const reply = outcome.answer;

  /** @param {Evidence} evidence */
  function showBadge(evidence) {
    const kinds = /** @type {const} */ ({ unreliable: "warning", unsure: "unsure", reliable: "calm", none: "blank" });
    const contrary = askance.isContrary(evidence);
    const title = contrary ? say("badgeContrary", reply.label) : reply.label;
    askance.showBadge({ kind: contrary ? "warning" : kinds[reply.verdict], title });
  }

  // A check that nobody asked for shows its card only for a warning about a story.
  if (reply.verdict === "unreliable" || (reply.verdict !== "none" && askance.isContrary(reply))) {
    card ??= askance.openCard(run, start);
  }
  if (!card) return showBadge(reply);

  const headlines = askance.button(reply.reason === "not_article" ? "retry" : "action", say("checkHeadlines"), () =>
    askance.checkHeadlines(start),
  );
  const correction = reply.verdict === "none" || start.private ? undefined : askance.correction(reply, url);
  const actions = element("div", "actions", headlines, ...(correction ? [correction.opener, correction.panel] : []));
  // The selection's own colour would hide the marks.
  if (start.selected !== undefined && reply.highlights.length > 0)
    captured.nodes[0]?.ownerDocument.getSelection()?.collapseToEnd();
  const evidence = await askance.present(current, card, reply, captured, start, [actions]);
  if (!current.visit.signal.aborted) showBadge(evidence ?? reply);
};

// Firefox sends the last script's value back to the background, and fails if that value is a function.
void 0;
