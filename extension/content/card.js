// The card. It lives in a closed shadow root, which the page can neither style nor read.

askance.openCard = ({ parent, styles, floating, run, retry }) => {
  const { element, say } = askance;
  const { signal } = run;

  const close = element("button", "close", "×");
  close.setAttribute("aria-label", say("close"));
  close.title = say("close");
  close.addEventListener("click", () => run.abort());
  const status = element("div", "", element("h2", "", say("checking")));
  status.setAttribute("role", "status");
  const details = element("div", "");
  const card = element(
    "section",
    "card",
    element("div", "top", element("span", "brand", "Askance"), close),
    status,
    details,
  );
  card.setAttribute("aria-label", "Askance");
  card.lang = say("language");
  card.tabIndex = -1;
  const tip = element("div", "tip");
  tip.popover = "manual";

  const host = element("div", "");
  const root = host.attachShadow({ mode: "closed" });
  root.append(card, tip);
  askance.adopt(root, styles.card, signal);
  askance.adopt(document, styles.marks, signal);
  parent.append(host);
  const focused = document.activeElement;
  if (floating) {
    // The top layer is above every z-index.
    card.popover = "manual";
    card.showPopover();
    card.focus({ preventScroll: true });
  }
  addEventListener("keydown", (event) => event.key === "Escape" && run.abort(), { signal, capture: true });
  signal.addEventListener("abort", () => {
    if (document.activeElement === host && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    host.remove();
  });

  /**
   * @param {string} kind
   * @param {string} label
   * @param {string} meaning
   */
  function announce(kind, label, meaning) {
    card.dataset.kind = kind;
    status.replaceChildren(element("h2", "", label), element("p", "", meaning));
  }

  /** @param {Reply} reply */
  function checked(reply) {
    const [words = "", read = ""] = [reply.words, reply.words_read].map((count) => count.toLocaleString("en"));
    const cut = reply.words_read > 0 && reply.words_read < reply.words;
    const count = element("span", "quiet", cut ? say("wordsCut", read, words) : say("words", words));
    return element("p", "checked", element("span", "headline", reply.title || say("noHeadline")), count);
  }

  return {
    showReply(reply, marks) {
      announce(reply.verdict, reply.label, reply.meaning);
      if (reply.reason !== "not_article") details.append(checked(reply));
      details.append(...askance.evidence(reply, marks, tip, signal), element("p", "local quiet", say("local")));
    },
    showFailure({ failure, detail = "" }) {
      announce("failure", say(`${failure}Label`, detail), say(`${failure}Help`, detail));
      if (failure === "stopped") {
        details.append(element("code", "", detail === "27541" ? "askance" : `askance --port ${detail}`));
      }
      if (failure === "unreadable" || failure === "tooLarge") return;
      const again = element("button", "retry", say("retry"));
      again.addEventListener("click", retry);
      details.append(again);
    },
  };
};
