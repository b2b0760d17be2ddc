// Gathers a sample of the open site's articles, and asks the server for the verdict on them.
// The server picks the links and finds each page's article. The browser does the fetching.

{
  const { post } = askance.host;

  const MOST_LINKS_SENT = 1000;
  const LONGEST_LINK_TEXT = 200;
  /** The reasons for which a page's text is not an article's at all. */
  const NO_ARTICLE = ["not_article", "not_english"];

  /** @param {string} text */
  const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

  /**
   * Returns a link as HTML, with nothing but its address and its text.
   * @param {HTMLAnchorElement} link
   */
  function anchorFor(link) {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must stay out
    const text = link.innerText.slice(0, LONGEST_LINK_TEXT);
    return `<a href="${escaped(link.href)}">${escaped(text)}</a>`;
  }

  /** Returns the open page's visible links to its own site, as HTML. Those in menus and footers are left out. */
  function visibleLinks() {
    const links = askance.drawnRoots().flatMap((root) => [...root.querySelectorAll("a")]);
    return links
      .filter((link) => link.origin === location.origin && link.checkVisibility() && !link.closest("nav, footer"))
      .slice(0, MOST_LINKS_SENT)
      .map(anchorFor)
      .join("");
  }

  /**
   * Resolves to the addresses to try. The front page's come first, since a story links to others like itself.
   * @param {string} url
   * @param {AbortSignal} signal
   * @returns {Promise<Outcome<SiteLinksAnswer>>}
   */
  async function findLinks(url, signal) {
    const site = await post("site_links", { url });
    if ("failure" in site) return site;
    const { front_page } = site.answer;
    const frontPage = front_page === url ? undefined : await askance.fetchSitePage(front_page, signal);
    const openPage = { url, page: visibleLinks() };
    return post("site_links", { url, pages: frontPage ? [frontPage, openPage] : [openPage] });
  }

  /**
   * Fetches a page, and resolves to its article: to no article if it has none, and to a failure if the server fails.
   * @param {string} link
   * @param {AbortSignal} signal
   * @returns {Promise<Outcome<{ title: string, text: string, url: string } | undefined>>}
   */
  async function readArticle(link, signal) {
    const fetched = await askance.fetchSitePage(link, signal);
    if (!fetched) return { answer: undefined };
    const checked = await post("check", { ...fetched, explain: "none", evidence: false });
    // One page that the server refuses, as for its size, is no reason to give up on the others.
    if ("failure" in checked)
      return ["refused", "tooLarge"].includes(checked.failure) ? { answer: undefined } : checked;
    const { reason, title, text } = checked.answer;
    return { answer: NO_ARTICLE.includes(reason ?? "") ? undefined : { title, text, url: fetched.url } };
  }

  /**
   * Resolves to the verdict on the site of the page at `url`, or to the server's failure.
   * Pages that do not count are made up for while links remain. Once the signal aborts, nothing more is fetched.
   */
  askance.sampleSite = async (url, signal, onProgress) => {
    const found = await findLinks(url, signal);
    if ("failure" in found) return found;
    const { links, wanted } = found.answer;
    const articles = [];
    let opened = 0;
    let counted = 0;

    /** @param {string} link */
    async function readAndCount(link) {
      const outcome = await readArticle(link, signal);
      if ("answer" in outcome && outcome.answer) onProgress(++counted, wanted);
      return outcome;
    }

    while (true) {
      onProgress(counted, wanted);
      const batch = links.slice(opened, opened + wanted - counted);
      opened += batch.length;
      for (const outcome of await Promise.all(batch.map(readAndCount))) {
        if ("failure" in outcome) return outcome;
        if (outcome.answer) articles.push(outcome.answer);
      }
      const judged = await post("site", { url, articles, evidence: false });
      if ("failure" in judged) return judged;

      const { pages } = judged.answer;
      counted = pages.filter(({ left_out }) => !left_out).length;
      if (counted === wanted || opened === links.length || signal.aborted) {
        const repeats = pages.filter(({ left_out }) => left_out === "repeat").length;
        return { answer: { verdict: judged.answer, unread: opened - counted - repeats } };
      }
    }
  };
}
