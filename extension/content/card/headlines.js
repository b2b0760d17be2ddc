// What a check of the headlines shows.

{
  const { element, button } = askance;
  const { say } = askance.host;

  /** Shows the results: highlights on the page, a list of flagged headlines on the card, and a count on the badge. */
  class HeadlineView {
    list = element("div", "passages");
    /** Gives a screen reader the reason for the link that has the focus. */
    spoken = Object.assign(element("div", "spoken"), { role: "status" });
    /** @type {(HeadlineLink & { highlight: PageHighlight })[]} */
    flagged = [];
    heading = "";

    /**
     * @param {Card} card
     * @param {AbortSignal} signal
     */
    constructor(card, signal) {
      this.card = card;
      card.body.append(this.list, this.spoken, element("p", "local quiet", say("local")));
      card.highlighter.forEachRoot((root) => {
        root.addEventListener("focusin", (event) => this.explainFocusedLink(event), { signal });
      });
    }

    /**
     * Brings all that is shown up to date.
     * @param {HeadlineLink[]} links The links that are on the page at present.
     * @param {HeadlineFindings} results
     */
    update(links, results) {
      if (results.areForeign()) {
        this.highlight([], results.flags);
        this.list.replaceChildren();
        return this.announce(say("foreignHeadlinesLabel"), say("foreignHeadlinesMeaning"), 0);
      }
      const { flags } = results;
      this.highlight(links, flags);
      if (flags.size === 0) return this.announce(say("noHeadlinesLabel"), say("noHeadlinesMeaning"), 0);

      const flagged = [...flags].flatMap(([text, flag]) => (flag ? { text, ...flag } : []));
      for (const { text, style, reason } of flagged.slice(this.list.childElementCount)) {
        const entry = button(`passage ${style}`, text, () => this.goTo(text));
        this.card.tooltip.describe(entry, reason);
        this.list.append(entry);
      }
      const warnings = flagged.filter(({ style }) => style === "unreliable").length;
      const meaning = say("headlinesMeaning", warnings, flagged.length - warnings);
      this.announce(say("headlinesLabel", flags.size), meaning, warnings);
    }

    /**
     * Highlights the links that have a flag, and no others.
     * @param {HeadlineLink[]} links
     * @param {Map<string, Flag | null>} flags
     */
    highlight(links, flags) {
      this.flagged = links.flatMap((link) => {
        const flag = flags.get(link.text);
        if (!flag) return [];
        const range = link.first.ownerDocument.createRange();
        range.setStart(link.first, Math.max(link.first.data.search(/\S/), 0));
        range.setEnd(link.last, link.last.data.trimEnd().length);
        return { ...link, highlight: { ...flag, hidden: false, range } };
      });
      this.card.highlighter.highlights = this.flagged.map(({ highlight }) => highlight);
      this.card.highlighter.paint();
    }

    /**
     * Sets the card's heading and the badge, unless the heading is the same: a screen reader would say it again.
     * @param {string} heading
     * @param {string} meaning
     * @param {number} warnings How many headlines read like unreliable sources.
     */
    announce(heading, meaning, warnings) {
      if (heading === this.heading) return;
      this.heading = heading;
      this.card.announce("headlines", heading, meaning);
      askance.showBadge({ kind: warnings > 0 ? "warning" : "blank", title: heading, count: warnings });
    }

    /**
     * Scrolls to a flagged headline and focuses its link. Does nothing if it has left the page.
     * @param {string} text
     */
    goTo(text) {
      const found = this.flagged.find((link) => link.text === text);
      if (found?.highlight.range) this.card.highlighter.reveal(found.highlight.range);
      found?.link.focus({ preventScroll: true });
    }

    /**
     * Shows the reason for a flagged link that has taken the focus, and hides it when the focus moves on.
     * @param {Event} event
     */
    explainFocusedLink(event) {
      const [focused] = event.composedPath();
      const highlight = this.flagged.find(({ link }) => link === focused)?.highlight;
      // The card's own buttons show their own tooltips.
      const isInCard = event.target === /** @type {ShadowRoot} */ (this.list.getRootNode()).host;
      if (highlight || !isInCard) this.card.tooltip.showFor(highlight);
      this.spoken.dataset.text = highlight?.reason ?? "";
    }
  }

  /** Returns a view that draws on the card, and listens to the page until the signal aborts. */
  askance.openHeadlineView = (card, signal) => new HeadlineView(card, signal);
}
