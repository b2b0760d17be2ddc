// The types of "Check this site", whose scripts are in extension/content/site.

/** A page as the site served it. Its HTML stays a string in the browser. */
interface FetchedPage {
  /** Its address after any redirects. */
  url: string;
  page: string;
}

interface SiteSample {
  verdict: SiteAnswer;
  /** How many of the pages that were opened gave no article to judge. */
  unread: number;
}

interface CountedArticle {
  reply: Reply;
  url: string;
}

interface Askance {
  fetchSitePage(url: string, signal: AbortSignal): Promise<FetchedPage | undefined>;
  sampleSite(
    url: string,
    signal: AbortSignal,
    onProgress: (read: number, wanted: number) => void,
  ): Promise<Outcome<SiteSample>>;
  sitePlot(scores: number[], typical: TypicalScores): HTMLElement;
  siteArticles(articles: CountedArticle[], signal: AbortSignal): HTMLElement[];
  siteResult(sample: SiteSample, signal: AbortSignal): { summary: HTMLElement; details: HTMLElement[] };
  siteOffer(run: Run, isProminent: boolean): HTMLElement[];
}
