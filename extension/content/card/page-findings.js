// What the page shows of itself: its kind, such as a press release or a scam, its age, and the sites that it cites.

{
  const { element, folded, passageButton } = askance;
  const { say } = askance.host;

  const QUOTED_PASSAGES = 3;
  /** @type {Finding["genre"][]} Pages that are no reporting at all. That matters more than a calm style does. */
  const NOT_REPORTING = ["sponsored", "press_release", "satire"];

  /**
   * Highlights the words that show a finding, unless the reader's setting hides them, and returns a button for each.
   * @param {ResultView} view
   * @param {Span[]} passages
   * @param {Flag & { hidden?: boolean }} flag  A hidden one is painted only once its button is pressed.
   */
  function passageButtons({ card, options, highlightSpan }, passages, flag) {
    const isTurnedOff = options.highlights === "none" || (options.highlights === "warnings" && flag.style === "sign");
    const hidden = isTurnedOff || Boolean(flag.hidden);
    return passages.map((passage) => passageButton(card, passage.text, highlightSpan(passage, { ...flag, hidden })));
  }

  /**
   * Returns a row of buttons as a list of one. With no buttons, the list is empty.
   * @param {HTMLElement[]} buttons
   */
  const rowOf = (buttons) => (buttons.length > 0 ? [element("div", "passages", ...buttons)] : []);

  /**
   * Returns the first few passages' buttons: in view for a warning, and folded for a note.
   * @param {HTMLElement[]} buttons
   * @param {boolean} isWarning
   */
  function quotedPassages(buttons, isWarning) {
    const row = rowOf(buttons.slice(0, QUOTED_PASSAGES));
    if (row.length === 0 || !isWarning) return folded(say("wordsThatShowIt"), row);
    return [element("p", "caption quiet", say("wordsThatShowIt")), ...row];
  }

  /**
   * Returns the section for the page's kind or its age, and highlights the words that show it.
   * @param {ResultView} view
   * @param {Finding} finding
   * @returns {Section}
   */
  function findingSection(view, { tone, label, text, genre, passages }) {
    const isWarning = tone === "warning";
    const hidden = genre === "opinion"; // its passages are whole sentences, which would bury the verdict's words
    const buttons = passageButtons(view, passages, { style: isWarning ? "ploy" : "sign", reason: label, hidden });
    const outranksVerdict = NOT_REPORTING.includes(genre) && view.reply.verdict !== "unreliable";
    const details = quotedPassages(buttons, isWarning);
    return { isWarning, canLead: isWarning || outranksVerdict, label, text, details };
  }

  /**
   * Whether a cited site is rated low or as satire.
   * @param {CitedSite} source
   */
  const isDoubtful = ({ tone }) => tone === "low" || tone === "satire";

  /**
   * Returns one cited site with its ratings. A doubtful one's links are highlighted. Its address is never a link.
   * @param {ResultView} view
   * @param {CitedSite} source
   */
  function sourceItem(view, source) {
    const { host, ratings, passages } = source;
    const [worst] = ratings.toSorted((a, b) => Number(b.tone === source.tone) - Number(a.tone === source.tone));
    const name = element("p", "strong", host);
    if (!worst) return element("div", "item source", name, element("p", "quiet", say("sourceNotRated")));
    const flag = { style: "source", reason: say("sourceTip", host, worst.author, worst.rating) };
    const links = isDoubtful(source) ? rowOf(passageButtons(view, passages, flag)) : [];
    return element("div", "item source", name, ...links, ...ratings.map(askance.ratingItem));
  }

  /** Returns the first warning about the kind of page, a scam or a chain message, if there is one. */
  askance.genreWarning = ({ findings }) => findings.find(({ kind, tone }) => kind === "genre" && tone === "warning");

  /** Returns a section for each kind that the page is of, and for its age. They need no download, so they come first. */
  askance.pageSections = (view) => {
    const findings = view.reply.findings.filter(({ kind }) => kind === "genre" || kind === "age");
    return findings.map((finding) => findingSection(view, finding));
  };

  /** Returns the sites that the story cites: in view if one is rated low or as satire, and otherwise folded. */
  askance.sourceParts = (view, findings) => {
    const cited = findings.find(({ kind }) => kind === "links");
    if (!cited) return { sections: [], notes: [] };
    const { label, text, sources } = cited;
    const items = sources.map((source) => sourceItem(view, source));
    if (!sources.some(isDoubtful)) return { sections: [], notes: folded(label, [element("p", "", text), ...items]) };
    const details = folded(say("sourceRatings"), items);
    return { sections: [{ isWarning: false, canLead: false, label, text, details }], notes: [] };
  };
}
