// Fills the card with a reply: the verdict at once, and then the evidence as it arrives.

askance.present = async (current, card, reply, captured, start, actions) => {
  const { element, say } = askance;
  const { run, url } = current;
  const place = askance.placeMarks(reply, captured, card.layers, current);
  const evidence = askance.evidence(card, place, start);
  const isStory = reply.reason !== "not_article" && reply.reason !== "not_english";

  function checked() {
    const [words = "", read = ""] = [reply.words, reply.words_read].map((count) => count.toLocaleString("en"));
    const cut = reply.words_read > 0 && reply.words_read < reply.words;
    const headline = reply.title || say(start.selected === undefined ? "noHeadline" : "selection");
    const count = element("span", "quiet", cut ? say("wordsCut", read, words) : say("words", words));
    return element("p", "checked", element("span", "headline", headline), count);
  }

  const urgent = Object.assign(element("div", "urgent"), { role: "status" });
  const signals = element("div", "", ...evidence.signals(reply.signals));
  const beside = Object.assign(element("div", "beside", signals), { ariaBusy: "true" });
  card.announce(reply.verdict, reply.label, reply.meaning);
  card.body.replaceChildren(
    ...(reply.teaser ? [element("p", "strong teaser", say("teaser"))] : []),
    urgent,
    ...(reply.reason === "not_article" ? [] : [checked()]),
    ...askance.words(reply, card, place, start.highlights),
    beside,
    ...actions,
    element("p", "local quiet", say("local")),
  );
  card.layers.paint();
  // The verdict is drawn before the page is asked to do any more.
  await new Promise((resolve) => (document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve))));

  const story = isStory ? { title: reply.title, text: reply.text } : {};
  const found = await askance.post("evidence", { ...story, url, canonical_url: reply.canonical_url });
  if (run.signal.aborted) return undefined;
  beside.ariaBusy = "false";
  if ("failure" in found) {
    urgent.append(element("p", "", say("evidenceFailed")));
    return undefined;
  }
  const parts = evidence.lookUps(found.answer);
  urgent.append(...parts.urgent);
  beside.append(...parts.calm);
  card.layers.paint();

  if (isStory && found.answer.questions > 0) {
    const waiting = element("p", "quiet", say("asking"));
    signals.append(waiting);
    void askance.post("ask", story).then((asked) => {
      if ("failure" in asked) waiting.dataset.text = say("askFailed");
      else if (asked.answer.signals.some(({ notable, failed }) => notable || failed))
        waiting.replaceWith(...evidence.signals(asked.answer.signals));
      else waiting.dataset.text = say("askedAllNo");
    });
  }
  return found.answer;
};
