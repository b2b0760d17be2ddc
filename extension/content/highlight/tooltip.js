// The small box that gives a highlight's reason, on hover or focus.

{
  const GAP_PX = 6;
  const MARGIN_PX = 8;
  /** Wider than the other margin, to clear a scroll bar. */
  const RIGHT_MARGIN_PX = 24;

  /**
   * Returns where a box in a frame's document lies in the top window.
   * @param {DOMRect} box
   * @param {Document | null} page The document that the box was measured in.
   * @returns {DOMRect}
   */
  function inTopWindow(box, page) {
    const frame = page === document ? null : page?.defaultView?.frameElement;
    if (!frame) return box;
    const { x, y } = frame.getBoundingClientRect();
    const moved = new DOMRect(box.x + x + frame.clientLeft, box.y + y + frame.clientTop, box.width, box.height);
    return inTopWindow(moved, frame.ownerDocument);
  }

  /**
   * Returns the visible highlight under the pointer, in the document that the event was heard in, if there is one.
   * @param {PageHighlight[]} highlights
   * @param {PointerEvent} event
   */
  function highlightUnder(highlights, { currentTarget, clientX: x, clientY: y }) {
    return highlights.find(({ hidden, range }) => {
      if (hidden || range?.startContainer.ownerDocument !== currentTarget) return false;
      return [...range.getClientRects()].some(
        (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
      );
    });
  }

  /** @implements {Tooltip} */
  class PopoverTooltip {
    box = Object.assign(askance.element("div", "tip"), { popover: "manual", role: "tooltip" });

    /** Hides the tooltip, if it is showing. */
    hide() {
      if (this.box.isConnected) this.box.hidePopover();
    }

    /**
     * Shows a text under something, or over it if there is no room below.
     * @param {string} text
     * @param {DOMRect} anchor
     */
    show(text, anchor) {
      const { box } = this;
      box.dataset.text = text;
      box.ariaLabel = text;
      box.showPopover();
      const fitsBelow = anchor.bottom + GAP_PX + box.offsetHeight < innerHeight;
      const top = fitsBelow ? anchor.bottom + GAP_PX : anchor.top - GAP_PX - box.offsetHeight;
      box.style.top = `${top}px`;
      const rightmost = innerWidth - box.offsetWidth - RIGHT_MARGIN_PX;
      box.style.left = `${Math.max(MARGIN_PX, Math.min(anchor.left, rightmost))}px`;
    }

    /** @type {Tooltip["showFor"]} */
    showFor(highlight) {
      if (!highlight?.range) return this.hide();
      const { range, reason } = highlight;
      this.show(reason, inTopWindow(range.getBoundingClientRect(), range.startContainer.ownerDocument));
    }

    /**
     * Shows a text for one of the card's buttons. Where there is room it goes beside the card, to hide no other button.
     * @param {string} text
     * @param {HTMLElement} button
     */
    showBesideCard(text, button) {
      const anchor = button.getBoundingClientRect();
      this.show(text, anchor);
      const cardLeft = button.closest(".card")?.getBoundingClientRect().left ?? 0;
      const left = cardLeft - this.box.offsetWidth - MARGIN_PX;
      if (left > 0) Object.assign(this.box.style, { left: `${left}px`, top: `${anchor.top}px` });
    }

    /** @type {Tooltip["describe"]} */
    describe(button, text) {
      button.ariaDescription = text;
      for (const type of ["pointerenter", "focus"])
        button.addEventListener(type, () => this.showBesideCard(text, button));
      for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => this.hide());
    }
  }

  /** Adds a tooltip to the card's shadow root. Until the signal aborts, it explains the highlight under the pointer. */
  askance.openTooltip = (cardRoot, highlighter, signal) => {
    const tooltip = new PopoverTooltip();
    cardRoot.append(tooltip.box);
    const followPointer = (/** @type {PointerEvent} */ event) => {
      if (event.target !== cardRoot.host) tooltip.showFor(highlightUnder(highlighter.highlights, event));
    };
    highlighter.forEachRoot((root) => {
      // A shadow tree's events reach its document, so only documents are listened to.
      if (!("defaultView" in root)) return;
      root.addEventListener("pointermove", followPointer, { signal, passive: true });
      root.addEventListener("wheel", () => tooltip.hide(), { signal, passive: true });
    });
    return tooltip;
  };
}
