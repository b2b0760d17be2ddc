// The parts of the card that stand beside the verdict: signals, publisher ratings and fact-checks.

askance.isPoor = ({ tone }) => tone === "low" || tone === "satire";

askance.isContrary = ({ publisher, site, fact_checks }) =>
  publisher.some(askance.isPoor) || Boolean(site?.looks_like) || fact_checks.some(({ rated_false }) => rated_false);

askance.evidence = ({ layers }, place, { highlights, home }) => {
  const { element, say } = askance;

  /**
   * @param {string} text
   * @param {string} url
   */
  function link(text, url) {
    if (!/^https?:\/\//i.test(url)) return element("span", "", text);
    return Object.assign(element("a", "", text), { href: url, target: "_blank", rel: "noopener noreferrer" });
  }

  /**
   * @param {string} summary
   * @param {HTMLElement[]} parts
   */
  const folded = (summary, parts) => element("details", "", element("summary", "", summary), ...parts);

  /**
   * @param {string} text
   * @param {Mark} mark
   */
  const goTo = (text, mark) => askance.button("passage", text, () => mark.range && layers.reveal(mark.range));

  /**
   * @param {string} author
   * @param {string} url
   * @param {string[]} notes
   */
  const credit = (author, url, ...notes) =>
    element("p", "credit quiet", link(author, url), element("span", "", notes.filter(Boolean).join(" · ")));

  /** @param {Rating} rating */
  const ratingItem = ({ author, rated, rating, date, fetched, url }) =>
    element(
      "div",
      "item",
      element("p", "", rating),
      credit(author, url, rated, date === fetched ? say("fetched", date) : date),
    );

  /** @param {FactCheck} found */
  function factCheckItem(found) {
    const rating = found.rating || say("noRating");
    const reason = say("factCheckTip", found.checker, rating);
    const mark = place(found, { style: "claim", reason, hidden: highlights === "none" });
    return element(
      "div",
      "item",
      element("p", "claim", `“${found.claim}”`),
      element("p", "strong", say("rated", rating)),
      credit(found.checker, found.url, found.date),
      ...(mark.range ? [goTo(say("showSentence"), mark)] : []),
    );
  }

  /** @param {Evidence} found */
  function publisher({ publisher, site }) {
    const [poor, rest] = [publisher.filter(askance.isPoor), publisher.filter((rating) => !askance.isPoor(rating))];
    const note = site?.text ? [element("p", "", site.text)] : [];
    const urgent = poor.length > 0 || site?.looks_like;
    // Two lists say enough. The rest are one click away.
    const [shown, others] = [poor.slice(0, 2), [...poor.slice(2), ...rest]];
    const more =
      others.length > 0 ? [folded(say(urgent ? "moreRatings" : "ratings", others.length), others.map(ratingItem))] : [];
    if (urgent)
      return { urgent: [element("h3", "", say("publisher")), ...note, ...shown.map(ratingItem), ...more], calm: [] };
    return { urgent: [], calm: [...more, ...(site?.text ? [element("p", "quiet", site.text)] : [])] };
  }

  /** @param {Evidence} found */
  function factChecks({ fact_checks }) {
    const [first, ...others] = fact_checks.toSorted((a, b) => Number(b.rated_false) - Number(a.rated_false));
    if (!first) return { urgent: [], calm: [] };
    const caution = element("p", "quiet", say("factCheckCaution"));
    if (!first.rated_false) {
      return {
        urgent: [],
        calm: [folded(say("factChecks", fact_checks.length), [...fact_checks.map(factCheckItem), caution])],
      };
    }
    const more = others.length > 0 ? [folded(say("moreFactChecks", others.length), others.map(factCheckItem))] : [];
    return { urgent: [element("h3", "", say("factCheck")), factCheckItem(first), caution, ...more], calm: [] };
  }

  /**
   * Returns a dashed box that says what went wrong.
   * @param {string[]} sentences
   */
  const failureNote = (...sentences) => element("div", "failed", ...sentences.map((text) => element("p", "", text)));

  return {
    signals: (signals) =>
      signals
        .filter(({ notable, failed }) => notable || failed)
        .map(({ label, text, passages, failed }) => {
          if (failed) return failureNote(say("signalFailed", label), text);
          const buttons = passages.map((span) => goTo(span.text, place(span, { style: "", reason: "", hidden: true })));
          return folded(label, [element("p", "", text), element("div", "passages", ...buttons)]);
        }),
    lookUps(found) {
      const parts = [publisher(found), factChecks(found)];
      const calm = parts.flatMap((part) => part.calm);
      if (found.data?.damaged.length) calm.push(failureNote(...found.data.damaged));
      if (found.data?.due) {
        const text = say(found.data.ratings && found.data.fact_checks ? "dataOld" : "dataMissing");
        calm.push(element("p", "quiet", link(text, `${home}#evidence`)));
      }
      return { urgent: parts.flatMap((part) => part.urgent), calm };
    },
  };
};
