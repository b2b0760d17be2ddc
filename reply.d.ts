// What the server answers. tools/generate_api.py writes this file from server/askance/reply/.

type Field = "text" | "title";

/** Says that the server is Askance, and which API it speaks. */
interface HealthAnswer {
  name: "askance";
  api: 1;
  version: string;
}

/** The result of checking one text. */
interface Reply {
  publisher: Rating[];
  site: Site | null;
  fact_checks: FactCheck[];
  data: Data | null;
  verdict: "none" | "reliable" | "unreliable" | "unsure";
  /** Why the verdict is `none` or, for satire, `unsure`. */
  reason: "all_capitals" | "not_article" | "not_english" | "satire" | "too_short" | null;
  /** The calibrated probability of `unreliable`, where both labels are equally common. */
  score: number | null;
  /** The verdict in a few words. */
  label: string;
  /** What the verdict does and does not say. */
  meaning: string;
  title: string;
  text: string;
  words: number;
  /** How many of the words in `text` the model read. */
  words_read: number;
  /** Whether a paywall cuts the page's text short. */
  teaser: boolean;
  /** Where the page says that its original is, or an empty string. */
  canonical_url: string;
  highlights: ReplyHighlight[];
  habits: Habit[];
  /** The share of what moved the score that the highlights and habits make up. */
  explained: number | null;
  signals: Signal[];
  /** The kinds of page that the findings name. */
  genres: ("chain_message" | "opinion" | "press_release" | "satire" | "scam" | "sponsored")[];
  /** The most important first. */
  findings: Finding[];
  /** For /v1/evidence, the story's links to other sites. Empty if the check has looked them up itself. */
  links: Link[];
  /** For /v1/evidence, what the page calls its site. Empty if the check has looked that up itself. */
  site_names: string[];
  /** For the extension, so that it can find a span on the page. */
  nodes?: NodeStarts;
}

/** The state of the downloaded ratings and fact-checks. */
interface Data {
  /** The day that they were fetched. */
  ratings: string | null;
  /** The day that they were fetched. */
  fact_checks: string | null;
  /** How many downloaded fact-checks and myths there are to search. A copy in a second source counts again. */
  searched: number;
  /** Matching by meaning is off until the encoder is fetched, and unfinished until every claim is embedded. */
  meaning: "off" | "on" | "unfinished";
  /** Whether either kind is missing or old. */
  due: boolean;
  /** A sentence for each downloaded file that could not be read. The other files were still used. */
  damaged: string[];
}

/** A checked claim that the article takes up, with the sentence or two in which it does. */
interface FactCheck {
  field: "text" | "title";
  /** `start` and `end` count code points in that field. */
  start: number;
  end: number;
  text: string;
  claim: string;
  checker: string;
  rating: string;
  rated_false: boolean;
  date: string;
  url: string;
  myth: boolean;
  known: string;
  /** Only a claim that is `rated_false`, and that the article `asserts`, is a warning. */
  stance: "asserts" | "denies" | "mentions";
}

/** One thing that a reader should know. No finding changes the verdict or the score. */
interface Finding {
  kind: "age" | "claim" | "genre" | "links" | "look_alike" | "publisher" | "site" | "writing";
  tone: "fine" | "note" | "warning";
  /** The lower, the more important. Use it to merge the findings of two requests. */
  rank: number;
  /** The finding in a few words. */
  label: string;
  text: string;
  /** The kind of page that it names, if any. */
  genre: "chain_message" | "opinion" | "press_release" | "satire" | "scam" | "sponsored" | null;
  /** The words that show it, strongest first. */
  passages: Span[];
  /** For `links`, each site that the story links to, the worst rated first. */
  sources: CitedSite[];
}

/** A stretch of the reply's `title` or `text`. */
interface Span {
  field: "text" | "title";
  /** `start` and `end` count code points in that field. */
  start: number;
  end: number;
  text: string;
}

/** A site that the story links to. */
interface CitedSite {
  host: string;
  /** Its ratings taken together, or null if it has none. */
  tone: "high" | "low" | "middling" | "satire" | null;
  ratings: Rating[];
  /** The words of its links. */
  passages: Span[];
}

/** What one list says of the publisher. */
interface Rating {
  author: string;
  /** The domain, and perhaps the path, that the list names. */
  rated: string;
  rating: string;
  tone: "high" | "low" | "middling" | "satire";
  /** The list's own date for the rating, or else the day that it was fetched. */
  date: string;
  fetched: string;
  url: string;
}

/** A trait of the whole text that moved the score, and has no one place to highlight. */
interface Habit {
  text: string;
  /** Positive pushes toward `unreliable`. */
  weight: number;
}

/** Words that moved the score. */
interface ReplyHighlight {
  field: "text" | "title";
  /** `start` and `end` count code points in that field. */
  start: number;
  end: number;
  text: string;
  /** Positive pushes toward `unreliable`. */
  weight: number;
  /** Why the words count, as the card says it. */
  reason: string;
}

/** Words of the story that link to another site. */
interface Link {
  field: "text" | "title";
  /** `start` and `end` count code points in that field. */
  start: number;
  end: number;
  text: string;
  /** An http or https address, without its query. */
  url: string;
}

/** For each field, every captured text node's number, and the offset where its words start. */
interface NodeStarts {
  title: [number, number][];
  text: [number, number][];
}

/** One measurement of the text, built in or the reader's own. */
interface Signal {
  name: string;
  label: string;
  value: number | null;
  text: string;
  /** Whether it has something to tell a reader about this text. */
  notable: boolean;
  /** Whether the signal could not be measured. Its `text` then says why. */
  failed: boolean;
  passages: Span[];
}

/** What the lists say of the page's address, taken together. */
interface Site {
  host: string;
  text: string;
  lists_disagree: boolean;
  /** The well-rated site whose address this one imitates. */
  looks_like: string | null;
}

/** The verdict on the writing of a site's articles, taken together. */
interface SiteAnswer {
  /** The site: a host, or one user's part of a platform. */
  name: string;
  verdict: "none" | "reliable" | "unreliable" | "unsure";
  /** Why the verdict is `none` or, for satire, `unsure`. */
  reason: "satire" | "too_few" | null;
  /** The calibrated probability that the site is of the unreliable kind, where both kinds are equally common. */
  score: number | null;
  /** How many of the articles read which way. */
  label: string;
  /** What the verdict does and does not say. */
  meaning: string;
  /** A warning only for the verdict `unreliable` on a site that no list rates. */
  tone: "note" | "warning";
  /** The site's ratings, which outrank the verdict. */
  publisher: Rating[];
  /** A reply for each article, in order, from the shipped model. */
  articles: Reply[];
  /** One for each of `articles`. */
  pages: SampledPage[];
  typical: TypicalScores;
}

/** Where one of a site's articles came from, and whether it counts toward the site's verdict. */
interface SampledPage {
  url: string;
  /** Why it does not count, or null if it does. */
  left_out: "not_judged" | "other_site" | "repeat" | null;
}

/** The range that holds the scores of the middle half of articles, from publishers that the model had not seen. */
interface TypicalScores {
  reliable: [number, number];
  unreliable: [number, number];
}

/** What to fetch for a check of a site. */
interface SiteLinksAnswer {
  name: string;
  front_page: string;
  /** Addresses on the site that may be articles, likeliest first. */
  links: string[];
  /** How many articles make a full sample. */
  wanted: number;
}

/** A reply for each headline, in order. */
interface HeadlinesAnswer {
  results: Reply[];
}

/** Ratings and fact-checks, with no verdict. */
interface EvidenceAnswer {
  publisher: Rating[];
  site: Site | null;
  fact_checks: FactCheck[];
  data: Data | null;
  /** Those of a check's findings that need downloads. */
  findings: Finding[];
  /** How many questions /v1/ask would answer. */
  questions: number;
}

/** The checked claims that are nearest to a query, nearest first. They may be unrelated to it. */
interface SearchAnswer {
  results: CheckedClaim[];
  /** As in `Data`. */
  searched: number;
  /** A search of Google's Fact Check Explorer for a few of the query's words. */
  explorer: OutsideSearch | null;
}

/** A search that the reader may open. Nothing is sent until they do. */
interface OutsideSearch {
  words: string;
  url: string;
}

/** A claim that a fact-checker has rated, or a myth from Askance's own catalogue. */
interface CheckedClaim {
  claim: string;
  /** Who published the page at `url`. For a myth, that page may check only one instance of it. */
  checker: string;
  /** In the checker's own words. A myth has none. */
  rating: string;
  /** Whether the rating plainly says false or misleading. It is true of every myth. */
  rated_false: boolean;
  date: string;
  /** An http or https address, or an empty string. */
  url: string;
  /** Whether it is from the catalogue, so that `claim` and `known` are Askance's words and not the checker's. */
  myth: boolean;
  /** For a myth, a sentence on what is known. Otherwise an empty string. */
  known: string;
}

/** A signal for each of the reader's questions. */
interface AskAnswer {
  signals: Signal[];
}

/** What others have said of the publisher and the claims. It never changes the verdict. */
interface Evidence {
  publisher: Rating[];
  site: Site | null;
  fact_checks: FactCheck[];
  data: Data | null;
}

/** What any route answers when it fails. */
interface ReplyError {
  error: Cause;
}

/** Why a request failed. */
interface Cause {
  /** A stable name, for programs. */
  code: string;
  message: string;
}

/** What each POST route answers. */
interface Answers {
  check: Reply;
  site: SiteAnswer;
  site_links: SiteLinksAnswer;
  headlines: HeadlinesAnswer;
  evidence: EvidenceAnswer;
  search: SearchAnswer;
  ask: AskAnswer;
}
