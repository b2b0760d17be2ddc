// The parts of the card that stand beside the verdict: signals, publisher ratings and fact-checks.

{
  const { element, button } = askance;
  const { say } = askance.host;

  /** How many low ratings show without a click. */
  const UNFOLDED_RATINGS = 2;

  /**
   * Whether a rating is one to warn of.
   * @param {Rating} rating
   */
  const isWarning = ({ tone }) => tone === "low" || tone === "satire";

  /**
   * Returns a link that opens in a new tab, or plain text if the address is not a web page's.
   * @param {string} text
   * @param {string} url
   */
  function link(text, url) {
    if (!/^https?:\/\//i.test(url)) return element("span", "", text);
    return Object.assign(element("a", "", text), { href: url, target: "_blank", rel: "noopener noreferrer" });
  }

  /**
   * Returns a closed `details` element around the parts, as a list of one. With no parts, the list is empty.
   * @param {string} summary
   * @param {HTMLElement[]} parts
   */
  const folded = (summary, parts) =>
    parts.length > 0 ? [element("details", "", element("summary", "", summary), ...parts)] : [];

  /**
   * Returns a dashed box that says what could not be checked.
   * @param {string[]} sentences
   */
  const failureNote = (sentences) => element("div", "failed", ...sentences.map((text) => element("p", "", text)));

  /**
   * Returns a button that scrolls to a highlight.
   * @param {Card} card
   * @param {string} text
   * @param {PageHighlight} highlight
   */
  const passageButton = (card, text, highlight) =>
    button("passage", text, () => highlight.range && card.highlighter.reveal(highlight.range));

  /**
   * Returns the line that names and links the author of a rating or a fact-check.
   * @param {string} author
   * @param {string} url
   * @param {string[]} notes What follows the name, such as a date. Empty ones are left out.
   */
  const credit = (author, url, notes) =>
    element("p", "credit quiet", link(author, url), element("span", "", notes.filter(Boolean).join(" · ")));

  /**
   * Returns one list's rating, with its credit.
   * @param {Rating} rating
   */
  function ratingItem({ author, rated, rating, date, fetched, url }) {
    const when = date === fetched ? say("fetched", date) : date;
    return element("div", "item", element("p", "", rating), credit(author, url, [rated, when]));
  }

  /**
   * Returns one fact-check, with its credit, and highlights the sentence that it matches.
   * @param {ResultView} view
   * @param {FactCheck} factCheck
   */
  function factCheckItem({ card, options, highlightSpan }, factCheck) {
    const { claim, checker, url, date } = factCheck;
    const rating = factCheck.rating || say("noRating");
    const reason = say("factCheckTip", checker, rating);
    const highlight = highlightSpan(factCheck, { style: "claim", reason, hidden: options.highlights === "none" });
    const item = element("div", "item", element("p", "claim", `“${claim}”`));
    item.append(element("p", "strong", say("rated", rating)), credit(checker, url, [date]));
    if (highlight.range) item.append(passageButton(card, say("showSentence"), highlight));
    return item;
  }

  /**
   * Returns what is known of the publisher: as a warning if it is rated low or its address imitates another's.
   * @param {Evidence} evidence
   * @returns {EvidenceParts}
   */
  function publisherParts({ publisher: ratings, site }) {
    const low = ratings.filter(isWarning);
    const siteNote = (/** @type {string} */ className) => (site?.text ? [element("p", className, site.text)] : []);
    if (low.length === 0 && !site?.looks_like) {
      const list = folded(say("ratings", ratings.length), ratings.map(ratingItem));
      return { warnings: [], notes: [...list, ...siteNote("quiet")] };
    }
    const shown = low.slice(0, UNFOLDED_RATINGS);
    const others = [...low.slice(UNFOLDED_RATINGS), ...ratings.filter((rating) => !isWarning(rating))];
    const more = folded(say("moreRatings", others.length), others.map(ratingItem));
    const heading = element("h3", "", say("publisher"));
    return { warnings: [heading, ...siteNote(""), ...shown.map(ratingItem), ...more], notes: [] };
  }

  /**
   * Returns the related fact-checks: as a warning, led by one that is rated false, if there is such a one.
   * @param {ResultView} view
   * @param {FactCheck[]} factChecks
   * @returns {EvidenceParts}
   */
  function factCheckParts(view, factChecks) {
    const falseFirst = factChecks.toSorted((a, b) => Number(b.rated_false) - Number(a.rated_false));
    const [first, ...others] = falseFirst.map((factCheck) => factCheckItem(view, factCheck));
    if (!first) return { warnings: [], notes: [] };
    const caution = element("p", "quiet", say("factCheckCaution"));
    if (!falseFirst[0]?.rated_false) {
      return { warnings: [], notes: folded(say("factChecks", factChecks.length), [first, ...others, caution]) };
    }
    const more = folded(say("moreFactChecks", others.length), others);
    return { warnings: [element("h3", "", say("factCheck")), first, caution, ...more], notes: [] };
  }

  /**
   * Returns notes on downloads that are damaged, missing or old, with a link to where they are fetched.
   * @param {Evidence["data"]} data
   * @param {string} serverPage
   */
  function downloadNotes(data, serverPage) {
    const isDamaged = Boolean(data?.damaged?.length);
    if (!data || !(data.due || isDamaged)) return [];
    const isOnlyOld = data.ratings && data.fact_checks && !isDamaged;
    const offer = element("p", "quiet", link(say(isOnlyOld ? "dataOld" : "dataMissing"), `${serverPage}#evidence`));
    return isDamaged ? [failureNote(data.damaged), offer] : [offer];
  }

  /** Whether the evidence holds a low or satire rating, a look-alike address, or a claim that is rated false. */
  askance.hasWarning = ({ publisher, site, fact_checks }) =>
    publisher.some(isWarning) || Boolean(site?.looks_like) || fact_checks.some(({ rated_false }) => rated_false);

  /** Returns the ratings and fact-checks as elements, and highlights the sentences that the fact-checks match. */
  askance.evidenceParts = (view, evidence) => {
    const publisher = publisherParts(evidence);
    const factChecks = factCheckParts(view, evidence.fact_checks);
    return {
      warnings: [...publisher.warnings, ...factChecks.warnings],
      notes: [...publisher.notes, ...factChecks.notes, ...downloadNotes(evidence.data, view.options.serverPage)],
    };
  };

  /** Returns an element for each signal that is notable or that failed. The others are left out. */
  askance.signalItems = ({ card, highlightSpan }, signals) =>
    signals.flatMap(({ label, text, passages, notable, failed }) => {
      if (failed) return failureNote([say("signalFailed", label), text]);
      if (!notable) return [];
      const buttons = passages.map((passage) => {
        const highlight = highlightSpan(passage, { style: "", reason: "", hidden: true });
        return passageButton(card, passage.text, highlight);
      });
      return folded(label, [element("p", "", text), element("div", "passages", ...buttons)]);
    });
}
