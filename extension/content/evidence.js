// The part of the card that lists the strongest words and habits, and gives each word's reason.

askance.evidence = (reply, marks, tip, signal) => {
  const { element, say } = askance;

  /**
   * @param {Mark | undefined} mark
   * @param {DOMRect} [box] What the reason is shown under.
   */
  function showReason(mark, box) {
    if (!mark || !box) return tip.hidePopover();
    tip.dataset.text = mark.reason;
    tip.showPopover();
    const below = box.bottom + 6 + tip.offsetHeight < innerHeight;
    tip.style.top = `${below ? box.bottom + 6 : box.top - 6 - tip.offsetHeight}px`;
    tip.style.left = `${Math.max(8, Math.min(box.left, innerWidth - tip.offsetWidth - 24))}px`;
  }

  /**
   * Where there is room, a word's reason goes beside the card, so that it hides no other word.
   * @param {Mark} mark
   * @param {HTMLElement} button
   */
  function showReasonFor(mark, button) {
    const box = button.getBoundingClientRect();
    showReason(mark, box);
    const left = (button.closest(".card")?.getBoundingClientRect().left ?? 0) - tip.offsetWidth - 8;
    if (left > 0) Object.assign(tip.style, { left: `${left}px`, top: `${box.top}px` });
  }

  /**
   * Each press goes to the next place where the phrase stands.
   * @param {Mark[]} places
   */
  function wordButton(places) {
    const [mark] = /** @type {[Mark]} */ (places);
    const ranges = places.flatMap(({ range }) => range ?? []);
    const button = element("button", `word ${mark.style}`, mark.text);
    button.setAttribute("aria-description", mark.reason);
    let presses = 0;
    button.addEventListener("click", () => {
      const range = ranges[presses++ % ranges.length];
      if (range) askance.reveal(range);
    });
    for (const type of ["pointerenter", "focus"]) {
      button.addEventListener(type, () => showReasonFor(mark, button));
    }
    for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => showReason(undefined));
    return button;
  }

  /**
   * @param {string} heading
   * @param {number} sign
   */
  function side(heading, sign) {
    const own = marks.filter(({ weight }) => weight * sign > 0);
    const phrases = Map.groupBy(own, ({ text }) => text.toLowerCase().replace(/[^\p{L}]+/gu, " "));
    const habits = reply.habits.filter(({ weight }) => weight * sign > 0);
    if (phrases.size + habits.length === 0) return [];
    return [
      element("h3", "", say(heading)),
      element("div", "words", ...[...phrases.values()].map(wordButton)),
      ...(habits.length > 0 ? [element("ul", "", ...habits.map(({ text }) => element("li", "", text)))] : []),
    ];
  }

  /** @param {PointerEvent} event */
  function explainUnderPointer(event) {
    if (event.target === /** @type {ShadowRoot} */ (tip.getRootNode()).host) return;
    const mark = askance.markAt(marks, event.clientX, event.clientY);
    showReason(mark, mark?.range?.getBoundingClientRect());
  }
  addEventListener("pointermove", explainUnderPointer, { signal, passive: true });
  addEventListener("wheel", () => showReason(undefined), { signal, passive: true });

  const sides = [side("leansUnreliable", 1), side("leansReliable", -1)];
  const listed = (reply.verdict === "reliable" ? sides.reverse() : sides).flat();
  if (listed.length === 0) return [];
  // In words, so that nobody takes it for the chance that the story is false.
  const shares = {
    shareLittle: 0.03,
    shareTenth: 0.1,
    shareFifth: 0.2,
    shareQuarter: 0.25,
    shareThird: 0.33,
    shareHalf: 0.5,
    shareMost: 0.7,
  };
  const distance = (/** @type {[string, number]} */ [, share]) => Math.abs(share - (reply.explained ?? 0));
  const [nearest] = Object.entries(shares).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return [element("div", "evidence", ...listed, element("p", "quiet", say("explained", say(nearest))))];
};
