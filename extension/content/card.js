// The card's frame. It lives in a closed shadow root, which the page can neither style nor read.

askance.openCard = (run, { styles, unasked }, parent) => {
  const { element, say } = askance;
  const { signal } = run;

  const close = askance.button("close", "×", () => run.abort());
  close.ariaLabel = close.title = say("close");
  const status = element("div", "", element("h2", "", say("checking")));
  status.role = "status";
  const body = element("div", "");
  const top = element("div", "top", element("span", "brand", "Askance"), close);
  const card = element("section", "card", top, status, body);
  Object.assign(card, { ariaLabel: "Askance", lang: say("language"), tabIndex: -1 });

  const host = element("div", "");
  const root = host.attachShadow({ mode: "closed" });
  root.append(card);
  askance.adopt(root, styles.card, signal);
  const layers = askance.openLayers(styles.marks, signal);

  function deepFocus() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused;
  }

  /** A modal dialog makes all else inert, so the card sits inside one for as long as it is open. */
  function float() {
    const modal = deepFocus()?.closest("dialog:modal") ?? [...document.querySelectorAll("dialog:modal")].at(-1);
    const home = modal ?? (host.closest("dialog:modal") || document.documentElement);
    if (host.parentNode === home && host.isConnected) return;
    home.append(host);
    home.addEventListener("close", float, { signal, once: true });
    card.showPopover(); // the top layer is above every z-index
  }

  const focused = deepFocus();
  if (parent) {
    parent.append(host);
  } else {
    card.popover = "manual";
    float();
    askance.whenChanged(document, signal, float);
    if (!unasked) card.focus({ preventScroll: true });
  }

  /** @param {Event} event */
  function closeOnEscape(event) {
    if (/** @type {KeyboardEvent} */ (event).key !== "Escape") return;
    event.preventDefault(); // or the same key would close the page's own dialog
    run.abort();
  }
  layers.eachRoot((page) => page.addEventListener("keydown", closeOnEscape, { signal, capture: true }));
  signal.addEventListener("abort", () => {
    if (root.activeElement && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    host.remove();
  });

  /** @type {Card["announce"]} */
  function announce(kind, label, meaning) {
    card.dataset.kind = kind;
    status.replaceChildren(element("h2", "", label), element("p", "", meaning));
  }

  return {
    body,
    layers,
    tip: askance.openTip(root, layers, signal),
    announce,
    showFailure({ failure, detail = "", command }, retry) {
      announce("failure", say(`${failure}Label`, detail), say(`${failure}Help`, detail));
      body.replaceChildren(...(command ? [element("code", "", command)] : []));
      if (failure !== "unreadable" && failure !== "tooLarge") body.append(askance.button("retry", say("retry"), retry));
    },
  };
};
