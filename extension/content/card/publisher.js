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

  /**
   * Returns one list's rating, with its credit.
   * @param {Rating} rating
   */
  function ratingItem({ author, rated, rating, date, fetched, url }) {
    const when = date === fetched ? say("fetched", date) : date;
    return element("div", "item", element("p", "", rating), credit(author, url, [rated, when]));
  }

  /** Whether a list rates the publisher low or as satire, or its address imitates another's. */
  askance.hasPublisherWarning = ({ publisher, site }) => publisher.some(isWarning) || Boolean(site?.looks_like);

  /** Returns what is known of the publisher: as a warning if there is cause for one, and otherwise as folded notes. */
  askance.publisherParts = (evidence) => {
    const { publisher: ratings, site } = evidence;
    const low = ratings.filter(isWarning);
    const siteNote = (/** @type {string} */ className) => (site?.text ? [element("p", className, site.text)] : []);
    if (!askance.hasPublisherWarning(evidence)) {
      const list = folded(say("ratings", ratings.length), ratings.map(ratingItem));
      return { warnings: [], notes: [...list, ...siteNote("quiet")] };
    }
    const shown = low.slice(0, UNFOLDED_RATINGS);
    const others = [...low.slice(UNFOLDED_RATINGS), ...ratings.filter((rating) => !isWarning(rating))];
    const more = folded(say("moreRatings", others.length), others.map(ratingItem));
    const heading = element("h3", "", say("publisher"));
    return { warnings: [heading, ...siteNote(""), ...shown.map(ratingItem), ...more], notes: [] };
  };
}
