// The types that the extension's scripts share, and the messages that pass between them and the server.

type Field = "title" | "text";

interface CheckRequest {
  page: string;
  url: string;
}

interface ReplyHighlight {
  field: Field;
  /** `start` and `end` count code points in the reply's `title` or `text`. */
  start: number;
  end: number;
  text: string;
  weight: number;
  reason: string;
}

interface Reply {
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
  /** Each captured node's number, and the offset where its words start. */
  nodes?: Record<Field, [number, number][]>;
}

interface Failure {
  /** Names two messages, `<failure>Label` and `<failure>Help`. */
  failure: "stopped" | "foreign" | "silent" | "oldExtension" | "oldServer" | "tooLarge" | "refused" | "unreadable";
  detail?: string;
}

type Outcome = { reply: Reply } | Failure;

interface CapturedNodes {
  nodes: Text[];
  /** What each node said when it was captured. */
  texts: string[];
}

interface Capture extends CapturedNodes {
  skeleton: string;
}

interface Mark extends ReplyHighlight {
  style: string;
  /** Missing where the words are not on the page, or no longer are. */
  range: Range | undefined;
}

interface Styles {
  card: string;
  marks: string;
}

interface Card {
  showReply(reply: Reply, marks: Mark[]): void;
  showFailure(failure: Failure): void;
}

interface Askance {
  run?: AbortController;
  say(key: string, ...values: string[]): string;
  element(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string)[]): HTMLElement;
  adopt(root: Document | ShadowRoot, css: string, signal: AbortSignal): void;
  check(styles: Styles): Promise<void>;
  capture(): Capture;
  paint(reply: Reply, capture: CapturedNodes, signal: AbortSignal): Mark[];
  reveal(range: Range): void;
  markAt(marks: Mark[], x: number, y: number): Mark | undefined;
  evidence(reply: Reply, marks: Mark[], tip: HTMLElement, signal: AbortSignal): HTMLElement[];
  openCard(options: {
    parent: Element;
    styles: Styles;
    floating: boolean;
    run: AbortController;
    retry(): unknown;
  }): Card;
}

declare var askance: Askance;
