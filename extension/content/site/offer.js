// The card's "Check this site": the button with its notice, then progress with a way to stop, and then the result.

{
  const { element, button, failureNote } = askance;
  const { say } = askance.host;

  /** The part of the card that a check of the site lives in. */
  class SiteSection {
    /** A screen reader reads out whatever is put here. */
    status = Object.assign(element("div", ""), { role: "status" });
    body = element("div", "");
    root = Object.assign(element("div", "site", this.status, this.body), { tabIndex: -1 });

    /**
     * @param {Run} run
     * @param {boolean} isProminent
     */
    constructor(run, isProminent) {
      this.run = run;
      this.isProminent = isProminent;
    }

    /** Shows the button, and says what pressing it does. */
    offer() {
      const start = button(this.isProminent ? "retry" : "action", say("checkSite"), () => this.check());
      start.ariaDescription = say("checkSiteNotice");
      this.body.replaceChildren(start, element("p", "quiet", say("checkSiteNotice")));
    }

    /**
     * Replaces all that the section shows. The focus stays in the section, and moves nowhere from outside it.
     * @param {HTMLElement} status
     * @param {HTMLElement[]} parts
     */
    show(status, parts) {
      if (this.root.matches(":focus-within")) this.root.focus({ preventScroll: true });
      this.status.replaceChildren(status);
      this.body.replaceChildren(...parts);
    }

    /**
     * Says why there is no verdict, and offers the check again.
     * @param {HTMLElement} explanation
     */
    showEnded(explanation) {
      this.show(explanation, []);
      this.offer();
    }

    /** Fetches the sample and shows its verdict, unless the reader stops that or closes the card first. */
    async check() {
      const checking = new AbortController();
      const { signal } = checking;
      this.run.signal.addEventListener("abort", () => checking.abort());
      const stop = button("choice", say("sampleStop"), () => {
        checking.abort();
        this.showEnded(element("p", "", say("sampleStopped")));
      });
      const progress = element("p", "", say("sampleSeeking"));
      this.show(progress, [stop]);

      const showProgress = (/** @type {number} */ read, /** @type {number} */ wanted) => {
        progress.dataset.text = say("sampleProgress", read, wanted);
      };
      const outcome = await askance.sampleSite(this.run.url, signal, showProgress).catch(askance.failureOf);
      if (signal.aborted) return;
      if ("failure" in outcome) {
        const { failure, detail = "", command } = outcome;
        const note = failureNote([say(`${failure}Label`, detail), say(`${failure}Help`, detail)]);
        if (command) note.append(element("code", "", command));
        this.showEnded(note);
        return;
      }
      const { summary, details } = askance.siteResult(outcome.answer, signal);
      this.show(summary, details);
      this.root.scrollIntoView({ block: "nearest" });
      const { tone, label } = outcome.answer.verdict;
      if (tone === "warning") askance.showBadge({ kind: "warning", title: label });
    }
  }

  /** Returns the offer to check the open page's site, as a list of one. Off the web, the list is empty. */
  askance.siteOffer = (run, isProminent) => {
    if (!/^https?:/.test(run.url)) return [];
    const section = new SiteSection(run, isProminent);
    section.offer();
    return [section.root];
  };
}
