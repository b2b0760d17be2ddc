// "Check the headlines on this page": one request for all of them, and another for any that load later.

{
  const { say, post } = askance.host;

  /** The most that the server takes in one request. */
  const BATCH_SIZE = 2000;
  /** How long a page is given to reveal links after a click or a scroll. */
  const REVEAL_MS = 300;
  // One headline says little of its language, so some foreign ones pass for English. A page is foreign, and none of
  // its headlines is judged, if over this share are not English. The `lang` attribute is too often wrong to decide alone.
  const FOREIGN_SHARE = 0.5;
  const FOREIGN_SHARE_IF_DECLARED = 0.25;
  /** Every headline that is sent has several words, so one that is too short has too few in the Latin alphabet. */
  const NOT_ENGLISH_REASONS = ["not_english", "too_short"];

  /**
   * Returns how to highlight a headline, or null if the reply has nothing against it.
   * @param {Reply} reply
   * @returns {Flag | null}
   */
  function flagFor({ verdict, highlights, signals }) {
    const naming = (/** @type {Span[]} */ spans) =>
      spans.length > 0 ? [say("because", spans.map(({ text }) => `“${text}”`).join(", "))] : [];
    const clickbait = signals.find(({ name, notable }) => name === "clickbait" && notable);
    const sentences = [];
    if (verdict === "unreliable") sentences.push(say("headlineUnreliable"), ...naming(highlights));
    if (clickbait) sentences.push(say("headlineClickbait"), ...naming(clickbait.passages));
    if (sentences.length === 0) return null;
    return { style: verdict === "unreliable" ? "unreliable" : "bait", reason: sentences.join(" ") };
  }

  /** What the server has said of the page's headlines so far. */
  class HeadlineResults {
    /** @type {Map<string, Flag | null>} Each headline that got a verdict. */
    flags = new Map();
    /** @type {Set<string>} */
    sent = new Set();
    notEnglish = 0;

    /**
     * Checks those of the headlines that are new. Resolves to the failure, if a request fails.
     * @param {string[]} texts
     * @returns {Promise<Failure | undefined>}
     */
    async add(texts) {
      const unsent = [...new Set(texts)].filter((text) => !this.sent.has(text));
      for (const text of unsent) this.sent.add(text);
      while (unsent.length > 0) {
        const outcome = await post("headlines", { headlines: unsent.splice(0, BATCH_SIZE) });
        if ("failure" in outcome) return outcome;
        for (const reply of outcome.answer.results) {
          if (reply.verdict !== "none") this.flags.set(reply.title, flagFor(reply));
          else if (NOT_ENGLISH_REASONS.includes(reply.reason ?? "")) this.notEnglish += 1;
        }
      }
      return undefined;
    }

    /** Whether the page's headlines, taken together, are in another language. */
    areForeign() {
      const { lang } = document.documentElement;
      const declaredForeign = lang !== "" && !/^en/i.test(lang);
      const share = this.notEnglish / (this.notEnglish + this.flags.size);
      return share > (declaredForeign ? FOREIGN_SHARE_IF_DECLARED : FOREIGN_SHARE);
    }
  }

  /**
   * Returns a function that asks for `task` to run. Runs never overlap, requests that wait together count as one, and
   * nothing runs after a run has resolved to a failure.
   * @param {() => Promise<Failure | undefined>} task
   */
  function oneAtATime(task) {
    /** @type {Promise<Failure | undefined>} */
    let latest = Promise.resolve(undefined);
    let isWaiting = false;
    return () => {
      if (isWaiting) return;
      isWaiting = true;
      latest = latest.then((failure) => {
        isWaiting = false;
        return failure ?? task();
      });
    };
  }

  /** Checks the page's headlines, and goes on checking new ones until the card is closed or a request fails. */
  askance.checkHeadlines = (options) => {
    const run = askance.beginRun();
    const { signal } = run;
    const card = askance.openCard(run, { ...options, isAutomatic: false });
    const results = new HeadlineResults();
    const view = askance.openHeadlineView(card, signal);
    /** @type {Set<Root>} */
    const watched = new Set();

    const scanPage = oneAtATime(async () => {
      const roots = askance.drawnRoots();
      for (const root of roots.filter((root) => !watched.has(root))) {
        watched.add(root);
        askance.onContentChange(root, signal, scanPage);
      }
      const links = askance.headlineLinks(roots);
      const failure = await results.add(links.map(({ text }) => text));
      if (signal.aborted) return failure;
      if (failure) askance.reportFailure(card, failure, () => askance.checkHeadlines(options));
      else view.update(links, results);
      return failure;
    });

    // A class or a style can reveal links with no change to the page's content.
    for (const type of ["scrollend", "click"]) {
      addEventListener(type, () => setTimeout(scanPage, REVEAL_MS), { signal, capture: true });
    }
    scanPage();
  };
}
