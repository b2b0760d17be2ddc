// The card's frame: its heading, its close button and its place on the screen.
// It lives in a closed shadow root, which the page can neither style nor read.

{
  const { element, button } = askance;
  const { say } = askance.host;

  /** Trying again cannot mend these. */
  const LASTING_FAILURES = ["unreadable", "tooLarge"];

  /** Returns the element that has the focus, looking inside the page's open shadow roots. */
  function focusedElement() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused;
  }

  /**
   * Shows the card over the page, and keeps it there until the signal aborts.
   * A modal dialog makes all else inert, so the card moves into one for as long as that is open.
   * @param {HTMLElement} shadowHost
   * @param {HTMLElement} card
   * @param {AbortSignal} signal
   */
  function floatOverPage(shadowHost, card, signal) {
    const moveToFront = () => {
      const modal = focusedElement()?.closest("dialog:modal") ?? [...document.querySelectorAll("dialog:modal")].at(-1);
      const parent = modal ?? shadowHost.closest("dialog:modal") ?? document.documentElement;
      if (shadowHost.parentNode === parent && shadowHost.isConnected) return;
      parent.append(shadowHost);
      parent.addEventListener("close", moveToFront, { signal, once: true });
      card.showPopover(); // a popover is above every z-index
    };
    card.popover = "manual";
    moveToFront();
    askance.onContentChange(document, signal, moveToFront);
  }

  /**
   * Ends the run when Escape is pressed in the page, or in any frame that has a highlight.
   * @param {Run} run
   * @param {Highlighter} highlighter
   */
  function closeOnEscape(run, highlighter) {
    const onKey = (/** @type {Event} */ event) => {
      if (/** @type {KeyboardEvent} */ (event).key !== "Escape") return;
      event.preventDefault(); // or the same key would close the page's own dialog
      run.close();
    };
    highlighter.forEachRoot((root) => root.addEventListener("keydown", onKey, { signal: run.signal, capture: true }));
  }

  /**
   * Returns the elements of a card that says "Checking…".
   * @param {Run} run What its close button ends.
   */
  function emptyCard(run) {
    const close = Object.assign(button("close", "×", run.close), { ariaLabel: say("close"), title: say("close") });
    const top = element("div", "top", element("span", "brand", "Askance"), close);
    const status = Object.assign(element("div", "", element("h2", "", say("checking"))), { role: "status" });
    const body = element("div", "");
    const card = element("section", "card", top, status, body);
    Object.assign(card, { ariaLabel: "Askance", lang: say("language"), tabIndex: -1 });
    return { card, status, body };
  }

  /**
   * Opens a card that lasts as long as the run. With no `parent` it floats over the page, and takes the focus unless
   * the check is automatic. It gives the focus back when it closes.
   */
  askance.openCard = (run, { styles, isAutomatic }, parent) => {
    const { signal } = run;
    const { card, status, body } = emptyCard(run);
    const shadowHost = element("div", "");
    const root = shadowHost.attachShadow({ mode: "closed" });
    root.append(card);
    askance.addStylesheet(root, styles.card, signal);
    const highlighter = askance.openHighlighter(styles.highlights, signal);

    const focusedBefore = focusedElement();
    if (parent) {
      parent.append(shadowHost);
    } else {
      floatOverPage(shadowHost, card, signal);
      if (!isAutomatic) card.focus({ preventScroll: true });
    }
    closeOnEscape(run, highlighter);
    signal.addEventListener("abort", () => {
      if (root.activeElement && focusedBefore instanceof HTMLElement) focusedBefore.focus({ preventScroll: true });
      shadowHost.remove();
    });

    return {
      body,
      highlighter,
      tooltip: askance.openTooltip(root, highlighter, signal),
      announce(kind, heading, meaning) {
        card.dataset.kind = kind;
        status.replaceChildren(element("h2", "", heading), element("p", "", meaning));
      },
      showFailure({ failure, detail = "", command }, retry) {
        this.announce("failure", say(`${failure}Label`, detail), say(`${failure}Help`, detail));
        body.replaceChildren();
        if (command) body.append(element("code", "", command));
        if (!LASTING_FAILURES.includes(failure)) body.append(button("retry", say("retry"), retry));
      },
    };
  };
}
