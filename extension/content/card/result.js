// Fills the card with a reply: the verdict at once, then the evidence, and last the answers of a language model.

{
  const { element } = askance;
  const { say, post } = askance.host;

  /**
   * Returns the title and text to look up and ask about, or nothing if the page holds no English story.
   * @param {Reply} reply
   */
  const storyOf = ({ reason, title, text }) =>
    reason === "not_article" || reason === "not_english" ? undefined : { title, text };

  /**
   * Returns the lines that say what was checked: its headline, and how many of its words were read.
   * @param {ResultView} view
   */
  function whatWasChecked({ reply, options }) {
    const headline = reply.title || say(options.selected === undefined ? "noHeadline" : "selection");
    const words = reply.words.toLocaleString(say("language"));
    const wordsRead = reply.words_read.toLocaleString(say("language"));
    const isPartlyRead = reply.words_read > 0 && reply.words_read < reply.words;
    const count = isPartlyRead ? say("wordsCut", wordsRead, words) : say("words", words);
    return element("p", "checked", element("span", "headline", headline), element("span", "quiet", count));
  }

  /**
   * Returns the verdict as the card's heading.
   * @param {Reply} reply
   * @returns {Heading}
   */
  const verdictHeading = ({ verdict, label, meaning }) => ({ kind: verdict, label, meaning });

  /**
   * Draws the verdict, the kind of page, and their highlights. Returns the card's three parts that are added to later.
   * @param {ResultView} view
   * @param {HTMLElement | undefined} actions
   */
  function showVerdict(view, actions) {
    const { card, reply } = view;
    const isQuery = askance.isClaimQuery(reply);
    const top = askance.openCardTop(view);
    const signals = element("div", "", ...askance.signalItems(view, reply.signals));
    const notes = Object.assign(element("div", "beside", signals), { ariaBusy: "true" });

    const parts = [];
    if (reply.teaser) parts.push(element("p", "strong teaser", say("teaser")));
    parts.push(...top.boxes);
    if (reply.reason !== "not_article" && !isQuery) parts.push(whatWasChecked(view));
    parts.push(...askance.wordLists(view), notes);
    if (isQuery) parts.push(element("p", "explained quiet", say("queryNotJudged")));
    if (actions) parts.push(actions);
    parts.push(element("p", "local quiet", say("local")));

    const searching = { kind: "none", label: say("searching"), meaning: "" };
    top.add(askance.pageSections(view), isQuery ? searching : verdictHeading(reply));
    card.body.replaceChildren(...parts);
    card.highlighter.paint();
    return { top, signals, notes };
  }

  /** Resolves once the browser has drawn a frame, or at once in a hidden tab, which draws none. */
  async function afterNextPaint() {
    if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }

  /**
   * Puts the reader's questions to their language model, and adds what it says to the signals.
   * @param {ResultView} view
   * @param {{ title: string, text: string }} story
   * @param {HTMLElement} signals
   */
  async function showAnswers(view, story, signals) {
    const status = element("p", "quiet", say("asking"));
    signals.append(status);
    const asked = await post("ask", story);
    if ("failure" in asked) return status.replaceWith(element("p", "failed", say("askFailed")));
    const items = askance.signalItems(view, asked.answer.signals);
    if (items.length > 0) status.replaceWith(...items);
    else status.dataset.text = say("askedAllNo");
  }

  /** Asks the server for the ratings of the page's publisher and its sources, and for its story's fact-checks. */
  askance.lookUpEvidence = (reply, url) => {
    const { canonical_url, links, site_names } = reply;
    return post("evidence", { ...storyOf(reply), url, canonical_url, links, site_names });
  };

  /** Shows a reply, and resolves to its evidence once that is shown too: to nothing if it fails or the run ends. */
  askance.showResult = async ({ run, card, reply, captured, options, actions, lookedUp }) => {
    const highlightSpan = askance.spanHighlighter(reply, captured, card.highlighter, run);
    const view = { card, reply, options, highlightSpan };
    const { top, signals, notes } = showVerdict(view, actions);
    await afterNextPaint();

    const [evidence, search] = await Promise.all([
      lookedUp ?? askance.lookUpEvidence(reply, run.url),
      askance.isClaimQuery(reply) ? post("search", { query: askance.queryOf(reply) }) : undefined,
    ]);
    if (run.signal.aborted) return undefined;
    notes.ariaBusy = "false";
    if ("failure" in evidence) {
      const failure = { isWarning: true, canLead: false, label: "", text: say("evidenceFailed"), details: [] };
      top.add([failure], verdictHeading(reply));
      return undefined;
    }
    const parts = askance.evidenceParts(view, evidence.answer, search);
    top.add(parts.sections, search ? askance.searchHeading(evidence.answer) : verdictHeading(reply));
    notes.append(...parts.notes);
    card.highlighter.paint();

    const story = storyOf(reply);
    if (story && evidence.answer.questions > 0) void showAnswers(view, story, signals);
    return evidence.answer;
  };
}
