// The types that the extension's scripts share, and the messages that pass between them and the server.

type Root = Document | ShadowRoot;

interface Failure {
  /** Names two messages, `<failure>Label` and `<failure>Help`. */
  failure: "stopped" | "foreign" | "silent" | "oldExtension" | "oldServer" | "tooLarge" | "refused" | "unreadable";
  detail?: string;
  /** What starts the server. */
  command?: string;
}

type Outcome<Answer> = { answer: Answer } | Failure;

interface Settings {
  port: number;
  highlights: "all" | "warnings" | "none";
  sites: string[];
}

interface Correction {
  title: string;
  text: string;
  label: "reliable" | "unreliable";
  url: string;
  date: string;
}

type BadgeKind = "warning" | "unsure" | "calm" | "failure" | "blank";

interface Badge {
  kind: BadgeKind;
  title?: string;
  count?: number;
}

/** From a page to the background. */
type Message =
  | { type: "post"; route: keyof Answers; body: object }
  | ({ type: "badge" } & Badge)
  | ({ type: "correct" } & Omit<Correction, "date">)
  | { type: "settings" | "automatic" };

interface Occasion {
  /** The browser's copy of the selection, if that is what is to be checked. */
  selected?: string;
  /** Whether the check is an automatic one. */
  unasked?: boolean;
}

/** From the background to a page. */
interface Start extends Occasion {
  styles: { card: string; marks: string };
  highlights: Settings["highlights"];
  home: string;
  private: boolean;
}

interface CapturedNodes {
  nodes: Text[];
  /** What each node said when it was captured. */
  texts: string[];
  /** By a node's number, how much of it lay before the selection. */
  skipped?: Map<number, number>;
}

interface Flag {
  style: string;
  reason: string;
}

interface Mark extends Flag {
  hidden: boolean;
  /** Missing where the words are not on the page, or no longer are. */
  range: Range | undefined;
}

type Place = (span: Span, look: Omit<Mark, "range">) => Mark;

interface Layers {
  marks: Mark[];
  paint(): void;
  /** Calls back for the page, and for each frame or shadow tree that gets a mark. */
  eachRoot(listener: (root: Root) => void): void;
  reveal(range: Range): void;
}

interface Tip {
  showFor(mark: Mark | undefined): void;
  describe(button: HTMLElement, text: string): void;
}

interface Card {
  body: HTMLElement;
  layers: Layers;
  tip: Tip;
  announce(kind: string, label: string, meaning: string): void;
  showFailure(failure: Failure, retry: () => unknown): void;
}

interface HeadlineLink {
  link: HTMLElement;
  text: string;
  first: Text;
  last: Text;
}

interface TextRun {
  text: string;
  first: Text;
  last: Text;
  fontSize: number;
  startsBlock: boolean;
  heading?: Element;
  isLabel: boolean;
}

interface Run {
  run: AbortController;
  url: string;
  /** Ends the run and clears the badge, since the story is no longer there. */
  leave(): void;
}

interface Askance {
  say(key: string, ...values: (string | number)[]): string;
  // biome-ignore lint/suspicious/noExplicitAny: each kind of message has its own answer
  send(message: Message): Promise<any>;
  post<Route extends keyof Answers>(route: Route, body: object): Promise<Outcome<Answers[Route]>>;
  failureOf(error: unknown): Failure;
  element(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string)[]): HTMLElement;
  button(className: string, text: string, press: () => unknown): HTMLElement;
  adopt(root: Root, css: string, signal: AbortSignal): void;
  whenChanged(root: Root, signal: AbortSignal, look: () => void): void;

  current?: Run & { visit: AbortController };
  beginRun(): Run & { visit: AbortController };
  showBadge(badge: Badge): void;
  fail(card: Card | undefined, failure: Failure, retry: () => unknown): void;
  check(start: Start): Promise<void>;
  checkHeadlines(start: Start): Promise<void>;

  drawnChildren(element: Element): Iterable<Node>;
  drawnRoots(): Root[];
  inTopWindow(box: DOMRect, from: Document | null): DOMRect;
  storyInView(): { title: string; others: Set<Element>; ownsMetadata: boolean } | undefined;
  selectedRange(selected: string): Range | undefined;
  capture(options: { within?: Range; everyStory?: boolean }): CapturedNodes & { skeleton: string };
  isDrawn(style: CSSStyleDeclaration): boolean;
  headlineOf(teaser: Element): TextRun | undefined;
  headlineLinks(roots: Root[]): HeadlineLink[];

  openLayers(css: string, signal: AbortSignal): Layers;
  placeMarks(reply: Reply, captured: CapturedNodes, layers: Layers, run: Run): Place;
  openTip(root: ShadowRoot, layers: Layers, signal: AbortSignal): Tip;
  /** With no parent, the card floats over the page. */
  openCard(run: AbortController, start: Start, parent?: Element): Card;
  words(reply: Reply, card: Card, place: Place, wanted: Settings["highlights"]): HTMLElement[];
  isPoor(rating: Rating): boolean;
  isContrary(evidence: Evidence): boolean;
  evidence(
    card: Card,
    place: Place,
    start: Start,
  ): {
    signals(signals: Signal[]): HTMLElement[];
    lookUps(found: Evidence): { urgent: HTMLElement[]; calm: HTMLElement[] };
  };
  correction(reply: Reply, url: string): { opener: HTMLElement; panel: HTMLElement };
  present(
    run: Run,
    card: Card,
    reply: Reply,
    captured: CapturedNodes,
    start: Start,
    actions: HTMLElement[],
  ): Promise<Evidence | undefined>;
}

interface FirefoxMenus {
  onShown?: { addListener(listener: (shown: { contexts: string[] }) => void): void };
  refresh?(): Promise<void>;
}

declare var askance: Askance;
