// The top of the card: its heading, an amber box of warnings, and notes that a reader should see with no click.
// The heading is the verdict, unless a section matters more. So no comforting heading stands over a scam or a falsehood.

{
  const { element } = askance;
  const { say } = askance.host;

  /** @implements {CardTop} */
  class SectionBoxes {
    /** @type {Section[]} */
    sections = [];
    warnings = Object.assign(element("div", "urgent"), { role: "status" });
    notes = element("div", "context");
    /** Holds the verdict while it is not the heading. */
    writing = element("div", "writing");
    boxes = [this.warnings, this.notes, this.writing];
    announced = "";

    /** @param {ResultView} view */
    constructor({ card, reply }) {
      this.card = card;
      this.reply = reply;
    }

    /** @type {CardTop["add"]} */
    add(sections, fallback) {
      this.sections.push(...sections);
      const warningsFirst = this.sections.toSorted((a, b) => Number(b.isWarning) - Number(a.isWarning));
      const lead = warningsFirst.find(({ canLead }) => canLead);
      const others = this.sections.filter((section) => section !== lead);
      const partsOf = (/** @type {boolean} */ isWarning) => [
        ...(lead?.isWarning === isWarning ? lead.details : []),
        ...others.filter((section) => section.isWarning === isWarning).map(wholeSection),
      ];
      this.warnings.replaceChildren(...partsOf(true));
      this.notes.replaceChildren(...partsOf(false));
      this.writing.replaceChildren(...(lead ? verdictLines(this.reply) : []));
      this.announce(lead ? headingOf(lead) : fallback);
    }

    /**
     * Sets the card's heading, unless it is the same: a screen reader would say it again.
     * @param {Heading} heading
     */
    announce({ kind, label, meaning }) {
      if (label !== this.announced) this.card.announce(kind, label, meaning);
      this.announced = label;
    }
  }

  /**
   * Returns the heading that a section gives the card when it leads.
   * @param {Section} section
   * @returns {Heading}
   */
  const headingOf = ({ isWarning, label, text }) => ({ kind: isWarning ? "warning" : "note", label, meaning: text });

  /**
   * Returns a section that does not lead, under a small heading of its own.
   * @param {Section} section
   */
  function wholeSection({ label, text, details }) {
    const heading = label ? [element("h3", "", label)] : [];
    const sentence = text ? [element("p", "", text)] : [];
    return element("div", "section", ...heading, ...sentence, ...details);
  }

  /**
   * Returns the verdict as a plain line under a small heading, or nothing if there is no verdict.
   * A calm style is put in words that give no comfort.
   * @param {Reply} reply
   */
  function verdictLines({ verdict, label }) {
    if (verdict === "none") return [];
    const sentence = verdict === "reliable" ? say("calmWriting") : `${label}.`;
    return [element("h3", "", say("theWriting")), element("p", "", sentence)];
  }

  /** Returns the top of a card, which is empty until sections are added. */
  askance.openCardTop = (view) => new SectionBoxes(view);
}
