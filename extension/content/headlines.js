// "Check the headlines on this page": one request for all of them, and another for any that load later.

askance.checkHeadlines = async (start) => {
  const { element, say } = askance;
  const AT_ONCE = 2000;
  const { run } = askance.beginRun();
  const { signal } = run;
  const card = askance.openCard(run, { ...start, unasked: false });
  const { layers, tip } = card;
  const list = element("div", "passages");
  const spoken = Object.assign(element("div", "spoken"), { role: "status" });

  let foreign = 0;
  /** @type {Map<string, Flag | null>} What each headline with a verdict got. */
  const flags = new Map();
  /** @type {Set<string>} */
  const asked = new Set();
  /** @type {(HeadlineLink & { mark: Mark })[]} */
  let flagged = [];

  /**
   * @param {Reply} reply
   * @returns {Flag | null}
   */
  function flagFor({ verdict, highlights, signals }) {
    const bait = signals.find(({ name, notable }) => name === "clickbait" && notable);
    /** @param {Span[]} spans */
    const listed = (spans) =>
      spans.length > 0 ? [say("because", spans.map(({ text }) => `“${text}”`).join(", "))] : [];
    const reasons = [
      ...(verdict === "unreliable" ? [say("headlineUnreliable"), ...listed(highlights)] : []),
      ...(bait ? [say("headlineClickbait"), ...listed(bait.passages)] : []),
    ];
    return reasons.length > 0
      ? { style: verdict === "unreliable" ? "unreliable" : "bait", reason: reasons.join(" ") }
      : null;
  }

  /** @param {string} text */
  function goTo(text) {
    const { link, mark } = flagged.find((one) => one.text === text) ?? {};
    if (mark?.range) layers.reveal(mark.range);
    link?.focus({ preventScroll: true });
  }

  /** Whether so many headlines are not English that the rest are likely to be misread, and not English either. */
  function isForeign() {
    const declaresEnglish = /^(en\b|$)/i.test(document.documentElement.lang);
    return foreign > (declaresEnglish ? 0.5 : 0.25) * (foreign + flags.size);
  }

  /** @param {HeadlineLink[]} links */
  function show(links) {
    flagged = [];
    for (const link of isForeign() ? [] : links) {
      const flag = flags.get(link.text);
      if (!flag) continue;
      const range = link.first.ownerDocument.createRange();
      range.setStart(link.first, 0);
      range.setEnd(link.last, link.last.length);
      flagged.push({ ...link, mark: { ...flag, hidden: false, range } });
    }
    layers.marks.splice(0, Number.POSITIVE_INFINITY, ...flagged.map(({ mark }) => mark));
    layers.paint();
  }

  let summary = "";
  function summarise() {
    if (isForeign()) {
      if (summary === say("foreignHeadlinesLabel")) return;
      summary = say("foreignHeadlinesLabel");
      card.announce("headlines", summary, say("foreignHeadlinesMeaning"));
      list.replaceChildren();
      return askance.showBadge({ kind: "blank", title: summary });
    }
    const all = [...flags].flatMap(([text, flag]) => (flag ? { text, ...flag } : []));
    const warned = all.filter(({ style }) => style === "unreliable").length;
    const label = say(flags.size > 0 ? "headlinesLabel" : "noHeadlinesLabel", flags.size);
    if (label === summary) return;
    summary = label;
    card.announce(
      "headlines",
      label,
      say(flags.size > 0 ? "headlinesMeaning" : "noHeadlinesMeaning", warned, all.length - warned),
    );
    for (const { text, style, reason } of all.slice(list.childElementCount)) {
      const button = askance.button(`passage ${style}`, text, () => goTo(text));
      tip.describe(button, reason);
      list.append(button);
    }
    askance.showBadge({ kind: warned > 0 ? "warning" : "blank", title: label, count: warned });
  }

  /** @param {Root[]} roots */
  async function checkNewLinks(roots) {
    const links = askance.headlineLinks(roots);
    const fresh = [...new Set(links.map(({ text }) => text))].filter((text) => !asked.has(text));
    for (const text of fresh) asked.add(text);
    while (fresh.length > 0) {
      const headlines = fresh.splice(0, AT_ONCE);
      const outcome = await askance.post("headlines", { headlines });
      if ("failure" in outcome) return outcome;
      for (const reply of outcome.answer.results) {
        if (reply.verdict !== "none") flags.set(reply.title, flagFor(reply));
        else if (reply.reason === "not_english") foreign += 1;
      }
    }
    if (signal.aborted) return undefined;
    show(links);
    summarise();
    return undefined;
  }

  // One pass at a time, and none after a failure, which the card goes on showing.
  /** @type {Promise<Failure | undefined>} */
  let passes = Promise.resolve(undefined);
  /** @type {Set<Root>} */
  const watched = new Set();
  async function pass() {
    const roots = askance.drawnRoots();
    for (const root of roots.filter((root) => !watched.has(root))) {
      watched.add(root);
      askance.whenChanged(root, signal, again);
    }
    const failure = await checkNewLinks(roots);
    if (failure && !signal.aborted) askance.fail(card, failure, () => askance.checkHeadlines(start));
    return failure;
  }
  let waiting = false;
  function again() {
    if (waiting) return;
    waiting = true;
    passes = passes.then((failure) => {
      waiting = false;
      return failure ?? pass();
    });
  }

  /** @param {Event} event */
  function explainFocused(event) {
    const mark = flagged.find(({ link }) => link === event.composedPath()[0])?.mark;
    if (mark || event.target !== /** @type {ShadowRoot} */ (list.getRootNode()).host) tip.showFor(mark);
    spoken.dataset.text = mark?.reason ?? "";
  }
  layers.eachRoot((root) => root.addEventListener("focusin", explainFocused, { signal }));
  // A class or a style can reveal links with no change to the tree.
  for (const type of ["scrollend", "click"])
    addEventListener(type, () => setTimeout(again, 300), { signal, capture: true });
  card.body.append(list, spoken, element("p", "local quiet", say("local")));
  again();
};
