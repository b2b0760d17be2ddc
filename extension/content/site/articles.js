// Lists the sampled articles, and adds each false claim that one asserts as its look-up comes back.

{
  const { element, link, failureNote } = askance;
  const { say, post } = askance.host;

  /**
   * Returns a false claim or a myth that an article asserts, under the article's own sentence.
   * @param {FactCheck} match
   */
  function claimItem(match) {
    const heading = element("p", "strong", askance.claimHeading([match]));
    const sentence = element("p", "", `${say("sentenceAsserts")}: “${match.text}”`);
    return element("div", "site-claim", heading, sentence, askance.checkedClaimItem(match));
  }

  /**
   * Looks up one article after another, so that the server stays free to answer a check in another tab.
   * @param {(CountedArticle & { item: HTMLElement })[]} listed
   * @param {HTMLElement} status Says how far the look-up has got, and then what came of it.
   * @param {AbortSignal} signal
   */
  async function addClaims(listed, status, signal) {
    let hasClaims = false;
    let isComplete = true;
    for (const { reply, item } of listed) {
      const evidence = await post("evidence", { title: reply.title, text: reply.text });
      if (signal.aborted) return;
      if ("failure" in evidence) {
        isComplete = false;
        break;
      }
      const { fact_checks, data } = evidence.answer;
      const falseClaims = fact_checks.filter(askance.isClaimWarning);
      item.append(...falseClaims.map(claimItem));
      hasClaims ||= falseClaims.length > 0;
      isComplete &&= Boolean(data?.fact_checks) && !data?.damaged.length;
    }
    if (!isComplete) status.replaceWith(failureNote([say("sampleClaimsNotLookedUp")]));
    else if (hasClaims) status.remove();
    else status.dataset.text = say("sampleClaimsNone");
  }

  /** Returns the list and a line about its claims, which are looked up until the signal aborts. */
  askance.siteArticles = (articles, signal) => {
    if (articles.length === 0) return [];
    const listed = articles.map(({ reply, url }) => {
      const verdict = element("p", `quiet site-reads-${reply.verdict}`, reply.label);
      return { reply, url, item: element("li", "", link(reply.title || say("noHeadline"), url), verdict) };
    });
    const status = element("p", "quiet", say("sampleClaimsPending"));
    void addClaims(listed, status, signal);
    const list = element("ul", "site-articles", ...listed.map(({ item }) => item));
    return [list, Object.assign(element("div", "", status), { role: "status" })];
  };
}
