// What the server answers.

type Field = "title" | "text";

interface Span {
  field: Field;
  /** `start` and `end` count code points in the reply's `title` or `text`. */
  start: number;
  end: number;
  text: string;
}

interface ReplyHighlight extends Span {
  weight: number;
  reason: string;
}

interface Signal {
  name: string;
  label: string;
  text: string;
  notable: boolean;
  failed: boolean;
  passages: Span[];
}

interface Rating {
  author: string;
  rated: string;
  rating: string;
  tone: "high" | "middling" | "low" | "satire";
  date: string;
  fetched: string;
  url: string;
}

interface FactCheck extends Span {
  claim: string;
  checker: string;
  rating: string;
  rated_false: boolean;
  date: string;
  url: string;
}

interface Evidence {
  publisher: Rating[];
  site: { text: string; looks_like: string | null } | null;
  fact_checks: FactCheck[];
  data: { ratings: string | null; fact_checks: string | null; due: boolean; damaged: string[] } | null;
}

interface Reply extends Evidence {
  verdict: "unreliable" | "unsure" | "reliable" | "none";
  reason: string | null;
  label: string;
  meaning: string;
  title: string;
  text: string;
  words: number;
  words_read: number;
  highlights: ReplyHighlight[];
  habits: { text: string; weight: number }[];
  explained: number | null;
  signals: Signal[];
  teaser: boolean;
  canonical_url: string;
  /** Each captured node's number, and the offset where its words start. */
  nodes?: Record<Field, [number, number][]>;
}

/** What each route under /v1 answers. */
interface Answers {
  check: Reply;
  headlines: { results: Reply[] };
  evidence: Evidence & { questions: number };
  ask: { signals: Signal[] };
}
