// The small box that gives a mark's reason, on hover or focus.

askance.openTip = (root, layers, signal) => {
  const tip = askance.element("div", "tip");
  tip.popover = "manual";
  tip.role = "tooltip";
  root.append(tip);

  const hide = () => tip.isConnected && tip.hidePopover();

  /**
   * @param {string} text
   * @param {DOMRect} box What it is shown under.
   */
  function show(text, box) {
    tip.dataset.text = tip.ariaLabel = text;
    tip.showPopover();
    const below = box.bottom + 6 + tip.offsetHeight < innerHeight;
    tip.style.top = `${below ? box.bottom + 6 : box.top - 6 - tip.offsetHeight}px`;
    tip.style.left = `${Math.max(8, Math.min(box.left, innerWidth - tip.offsetWidth - 24))}px`;
  }

  /** @param {Mark | undefined} mark */
  function showFor(mark) {
    if (!mark?.range) return hide();
    show(mark.reason, askance.inTopWindow(mark.range.getBoundingClientRect(), mark.range.startContainer.ownerDocument));
  }

  /** @param {PointerEvent} event */
  function explainUnderPointer({ target, currentTarget, clientX: x, clientY: y }) {
    if (target === root.host) return;
    /** @param {DOMRect} box */
    const holds = (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const here = layers.marks.filter(
      ({ hidden, range }) => !hidden && range?.startContainer.ownerDocument === currentTarget,
    );
    showFor(here.find(({ range }) => [...(range?.getClientRects() ?? [])].some(holds)));
  }

  layers.eachRoot((page) => {
    if (!("defaultView" in page)) return;
    page.addEventListener("pointermove", explainUnderPointer, { signal, passive: true });
    page.addEventListener("wheel", hide, { signal, passive: true });
  });

  return {
    showFor,
    // Where there is room, the reason goes beside the card, so that it hides no other button.
    describe(button, text) {
      button.ariaDescription = text;
      function showBeside() {
        const box = button.getBoundingClientRect();
        show(text, box);
        const left = (button.closest(".card")?.getBoundingClientRect().left ?? 0) - tip.offsetWidth - 8;
        if (left > 0) Object.assign(tip.style, { left: `${left}px`, top: `${box.top}px` });
      }
      for (const type of ["pointerenter", "focus"]) button.addEventListener(type, showBeside);
      for (const type of ["pointerleave", "blur"]) button.addEventListener(type, hide);
    },
  };
};
