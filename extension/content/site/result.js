// Draws the verdict on a site: its ratings first if it has any, then the count, the plot and the articles.

{
  const { element } = askance;
  const { say } = askance.host;

  /**
   * Returns the lines that put a site's ratings ahead of its verdict, or none if no list rates it.
   * @param {Rating[]} ratings
   */
  function ratingLines(ratings) {
    if (ratings.length === 0) return [];
    const lines = ratings.map(({ author, rating }) => element("p", "strong", say("sampleRated", author, rating)));
    return [...lines, element("p", "quiet site-rating-leads", say("sampleRatingLeads"))];
  }

  /**
   * Returns the line that says which pages did not count, or none if all did.
   * @param {SiteSample} sample
   */
  function omissionLines({ verdict, unread }) {
    const repeats = verdict.pages.filter(({ left_out }) => left_out === "repeat").length;
    const sentences = [];
    if (repeats > 0) sentences.push(say("sampleRepeats", repeats));
    if (unread > 0) sentences.push(say("sampleUnread", unread));
    return sentences.length > 0 ? [element("p", "quiet", sentences.join(" "))] : [];
  }

  /** Returns the summary, which is for reading out, and the details under it. Claims come until the signal aborts. */
  askance.siteResult = (sample, signal) => {
    const { name, label, meaning, tone, score, publisher, articles, pages, typical } = sample.verdict;
    const counted = articles.flatMap((reply, index) => {
      const page = pages[index];
      return page && !page.left_out ? [{ reply, url: page.url }] : [];
    });
    const summary = element(
      "div",
      `site-${tone}`,
      element("h3", "", say("sampleHeading", name)),
      ...ratingLines(publisher),
      element("p", publisher.length > 0 ? "" : "strong", label),
      element("p", publisher.length > 0 ? "quiet" : "", meaning),
    );
    const scores = counted.map(({ reply }) => reply.score ?? 0);
    const plot = score === null ? [] : [askance.sitePlot(scores, typical)];
    return { summary, details: [...plot, ...askance.siteArticles(counted, signal), ...omissionLines(sample)] };
  };
}
