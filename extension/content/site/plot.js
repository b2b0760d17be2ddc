// Plots a site's articles on one scale of scores, between the typical ranges of reliable and unreliable articles.

{
  const { element } = askance;
  const { say } = askance.host;

  /** Dots whose scores are nearer than this would overlap, so they are stacked. */
  const DOT_WIDTH = 0.035;

  /**
   * Returns an element with custom properties, from which the stylesheet places it.
   * @param {string} className
   * @param {Record<string, number>} properties
   */
  function placed(className, properties) {
    const mark = element("div", className);
    for (const [name, value] of Object.entries(properties)) mark.style.setProperty(`--${name}`, String(value));
    return mark;
  }

  /**
   * Returns the row of dots, with each on the lowest level where there is room for it.
   * @param {number[]} scores
   */
  function dotRow(scores) {
    /** @type {number[]} The score of the last dot on each level. */
    const levelEnds = [];
    const dots = scores
      .toSorted((a, b) => a - b)
      .map((score) => {
        const freeLevel = levelEnds.findIndex((end) => score - end >= DOT_WIDTH);
        const level = freeLevel < 0 ? levelEnds.length : freeLevel;
        levelEnds[level] = score;
        return placed("site-dot", { score, level });
      });
    const row = placed("site-dots", { levels: levelEnds.length });
    row.append(...dots);
    return row;
  }

  /** Returns the plot, as one image with a spoken description. */
  askance.sitePlot = (scores, { reliable, unreliable }) => {
    const axis = element(
      "div",
      "site-axis",
      placed("site-band site-band-reliable", { from: reliable[0], to: reliable[1] }),
      placed("site-band site-band-unreliable", { from: unreliable[0], to: unreliable[1] }),
    );
    const ends = [say("samplePlotReliable"), say("samplePlotUnreliable")].map((text) => element("span", "", text));
    const plot = element("div", "site-plot", dotRow(scores), axis, element("div", "site-legend quiet", ...ends));
    const high = scores.filter((score) => score >= unreliable[0]).length;
    const low = scores.filter((score) => score <= reliable[1]).length;
    return Object.assign(plot, { role: "img", ariaLabel: say("samplePlotSpoken", scores.length, high, low) });
  };
}
