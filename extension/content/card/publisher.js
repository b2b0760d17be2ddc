// The part of the card that says who is behind the page: its publisher's ratings, and an address that imitates another.

{
  const { element, folded, credit } = askance;
  const { say } = askance.host;

  /** How many low ratings show without a click. */
  const UNFOLDED_RATINGS = 2;

  /**
   * Whether a rating is one to warn of.
   * @param {Rating} rating
   */
  const isWarning = ({ tone }) => tone === "low" || tone === "satire";

  /** Returns one list's rating, with its credit. */
  askance.ratingItem = ({ author, rated, rating, date, fetched, url }) => {
    const when = date === fetched ? say("fetched", date) : date;
    return element("div", "item", element("p", "", rating), credit(author, url, [rated, when]));
  };

  /** Whether a list rates the publisher low or as satire, or the page poses as another outlet. */
  askance.hasPublisherWarning = ({ publisher, site }) => publisher.some(isWarning) || Boolean(site?.looks_like);

  /** Returns what is known of the publisher: as a warning if there is cause for one, and otherwise as folded notes. */
  askance.publisherParts = (evidence) => {
    const { publisher: ratings, site, findings } = evidence;
    const siteNote = site?.text ?? "";
    if (!askance.hasPublisherWarning(evidence)) {
      const list = folded(say("ratings", ratings.length), ratings.map(askance.ratingItem));
      return { sections: [], notes: siteNote ? [...list, element("p", "quiet", siteNote)] : list };
    }
    const shown = ratings.filter(isWarning).slice(0, UNFOLDED_RATINGS);
    const lowFirst = ratings.toSorted((a, b) => Number(isWarning(b)) - Number(isWarning(a)));
    const others = lowFirst.slice(shown.length).map(askance.ratingItem);
    const details = [...shown.map(askance.ratingItem), ...folded(say("moreRatings", others.length), others)];
    const impostor = findings.find(({ kind }) => kind === "look_alike");
    const { label, text } = impostor ?? { label: say("publisher"), text: siteNote };
    return { sections: [{ isWarning: true, canLead: Boolean(impostor), label, text, details }], notes: [] };
  };
}
