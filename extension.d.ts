// The types that the extension's scripts share. The server's replies are in reply.d.ts.

type Root = Document | ShadowRoot;

// Settings, and messages between a page and the background script

interface Settings {
  port: number;
  highlights: "all" | "warnings" | "none";
  /** The sites that are checked automatically. */
  sites: string[];
}

/** An article that the reader has labelled with "This looks wrong". */
interface Correction {
  title: string;
  text: string;
  label: "reliable" | "unreliable";
  url: string;
  date: string;
}

interface Failure {
  /** Names two messages, `<failure>Label` and `<failure>Help`. */
  failure: "stopped" | "foreign" | "silent" | "oldExtension" | "oldServer" | "tooLarge" | "refused" | "unreadable";
  /** The value for those messages: a port, or an error's text. */
  detail?: string;
  /** The command that starts the server. */
  command?: string;
}

type Outcome<Answer> = { answer: Answer } | Failure;

type BadgeKind = "warning" | "unsure" | "calm" | "failure" | "blank";

interface Badge {
  kind: BadgeKind;
  /** The toolbar button's tooltip. */
  title?: string;
  /** Unless it is 0, this is shown in place of the kind's symbol. */
  count?: number;
}

/** From a page to the background script. */
type Message =
  | { type: "post"; route: keyof Answers; body: object }
  | ({ type: "badge" } & Badge)
  | ({ type: "correct" } & Omit<Correction, "date">)
  | { type: "settings" | "automatic" };

/** What started a check. */
interface Trigger {
  /** The browser's copy of the selection, if that is what to check. */
  selected?: string;
  isAutomatic?: boolean;
}

/** From the background script to a page. */
interface CheckOptions extends Trigger {
  /** The text of each stylesheet. */
  styles: { card: string; highlights: string };
  highlights: Settings["highlights"];
  /** The address of the server's own page. */
  serverPage: string;
  /** Whether the page is in a private window. */
  isPrivate: boolean;
}

/** All that the card and the highlights need from where they run: the extension, or the server's own page. */
interface Host {
  /** Returns a message from `_locales`, with the values in place of $1, $2 and so on. */
  say(key: string, ...values: (string | number)[]): string;
  /** Posts to a route under /v1. Resolves to the answer or a failure, and never rejects. */
  post<Route extends keyof Answers>(route: Route, body: object): Promise<Outcome<Answers[Route]>>;
}

/** One check of one page. */
interface Run {
  url: string;
  /** Aborts when the run ends. */
  signal: AbortSignal;
  /** Ends the run, which removes its card and highlights. The badge stays. */
  close(): void;
  /** Ends the run and clears the badge, for when the story has gone. */
  leave(): void;
}

// content/capture

interface CapturedNodes {
  /** The text nodes that were sent, by their numbers in the skeleton. */
  nodes: Text[];
  /** What each node said when it was captured. */
  texts: string[];
  /** By a node's number, where a selection starts in it. */
  startOffsets?: Map<number, number>;
  /** Returns the text nodes that the page has at present. Missing where the page never redraws its text. */
  currentNodes?(): Text[];
}

interface Capture extends CapturedNodes {
  skeleton: string;
}

interface StoryInFeed {
  title: string;
  /** The elements of the feed's other stories. */
  others: Set<Element>;
  /** Whether the page's canonical link is about this story. */
  ownsMetadata: boolean;
}

/** Text that runs from the start of one text node to the end of another. */
interface TextStretch {
  text: string;
  first: Text;
  last: Text;
}

/** Some of a teaser's text, with what its markup and style say of it. */
interface TextRun extends TextStretch {
  fontSize: number;
  /** Whether it starts on a line of its own. */
  startsBlock: boolean;
  /** The heading that it lies in, if any. */
  heading?: Element;
  /** Whether its class names it as a byline, a date, a section's name or the like. */
  isLabel: boolean;
}

interface HeadlineLink extends TextStretch {
  link: HTMLElement;
}

// content/highlight

/** How some text is highlighted, and why. */
interface Flag {
  /** Names a rule in highlights.css, after `askance-`. */
  style: string;
  reason: string;
}

interface PageHighlight extends Flag {
  /** A hidden highlight is not painted, but the card can still lead to it. */
  hidden: boolean;
  /** Missing while the words are not on the page. */
  range: Range | undefined;
}

/** Adds a highlight for a span of a reply, and returns it. It shows at the next `paint`. */
type HighlightSpan = (span: Span, look: Omit<PageHighlight, "range">) => PageHighlight;

interface Highlighter {
  highlights: PageHighlight[];
  /** Makes the page show `highlights`, in place of whatever it showed. */
  paint(): void;
  /** Calls back for the document, and for each frame or shadow tree that has a highlight or later gets one. */
  forEachRoot(listener: (root: Root) => void): void;
  /** Scrolls a range to the middle of the window, and paints it as picked. */
  reveal(range: Range): void;
}

interface Tooltip {
  /** Shows a highlight's reason beside it. With no highlight, hides the tooltip. */
  showFor(highlight: PageHighlight | undefined): void;
  /** Gives one of the card's buttons a text that shows on hover and focus. */
  describe(button: HTMLElement, text: string): void;
}

// content/card

interface Card {
  /** All that is under the heading. */
  body: HTMLElement;
  highlighter: Highlighter;
  tooltip: Tooltip;
  /** Sets the heading and the sentence under it, which a screen reader reads out. `kind` picks the card's colour. */
  announce(kind: string, heading: string, meaning: string): void;
  /** Replaces all that the card says with a failure, and offers `retry` where that could help. */
  showFailure(failure: Failure, retry: () => unknown): void;
}

interface ResultToShow {
  run: Run;
  card: Card;
  reply: Reply;
  captured: CapturedNodes;
  options: CheckOptions;
  /** Buttons for the foot of the card. */
  actions?: HTMLElement;
  /** The evidence, if it has been looked up already. */
  lookedUp?: Outcome<Answers["evidence"]>;
}

/** What each part of the card is drawn from. */
interface ResultView extends Pick<ResultToShow, "card" | "reply" | "options"> {
  highlightSpan: HighlightSpan;
}

/** The card's first line, and the sentence under it. `kind` picks the card's colour. */
interface Heading {
  kind: string;
  label: string;
  meaning: string;
}

/** A finding that shows with no click, above the words behind the verdict. */
interface Section {
  /** A warning goes in the amber box. */
  isWarning: boolean;
  /** Whether its label and text may be the card's heading, in place of the verdict. */
  canLead: boolean;
  label: string;
  text: string;
  details: HTMLElement[];
}

interface CardTop {
  /** The elements to put at the top of the card's body. */
  boxes: HTMLElement[];
  /** Adds sections after those already there. The heading is the first that can lead, or else `fallback`. */
  add(sections: Section[], fallback: Heading): void;
}

interface EvidenceParts {
  sections: Section[];
  /** For lower down, and mostly folded. */
  notes: HTMLElement[];
}

type SearchOutcome = Outcome<Answers["search"]>;

interface HeadlineFindings {
  /** Each headline that got a verdict, with its flag if it has one. */
  flags: Map<string, Flag | null>;
  areForeign(): boolean;
}

/** What the content scripts offer one another, in the order that they load. Each is described where it is defined. */
interface Askance {
  host: Host;
  failureOf(error: unknown): Failure;
  // biome-ignore lint/suspicious/noExplicitAny: each kind of message has its own answer
  tellBackground(message: Message): Promise<any>;

  // dom.js
  element(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string)[]): HTMLElement;
  button(className: string, text: string, onPress: () => unknown): HTMLElement;
  addStylesheet(root: Root, css: string, signal: AbortSignal): void;
  onContentChange(root: Root, signal: AbortSignal, listener: () => void): void;

  // highlight/
  openHighlighter(css: string, signal: AbortSignal): Highlighter;
  spanHighlighter(reply: Reply, captured: CapturedNodes, highlighter: Highlighter, run: Run): HighlightSpan;
  openTooltip(cardRoot: ShadowRoot, highlighter: Highlighter, signal: AbortSignal): Tooltip;

  // card/
  openCard(run: Run, options: CheckOptions, parent?: Element): Card;
  link(text: string, url: string): HTMLElement;
  folded(summary: string, parts: HTMLElement[], state?: { open: boolean }): HTMLElement[];
  failureNote(sentences: string[]): HTMLElement;
  passageButton(card: Card, text: string, highlight: PageHighlight): HTMLElement;
  credit(author: string, url: string, notes: string[]): HTMLElement;
  wordLists(view: ResultView): HTMLElement[];
  signalItems(view: ResultView, signals: Signal[]): HTMLElement[];
  ratingItem(rating: Rating): HTMLElement;
  hasPublisherWarning(evidence: Evidence): boolean;
  publisherParts(evidence: Answers["evidence"]): EvidenceParts;
  checkedClaimItem(checked: CheckedClaim): HTMLElement;
  matchedClaimItem(view: ResultView, match: FactCheck): HTMLElement;
  isClaimWarning(match: FactCheck): boolean;
  claimHeading(matches: FactCheck[]): string;
  claimParts(view: ResultView, matches: FactCheck[]): EvidenceParts;
  isClaimQuery(reply: Reply): boolean;
  queryOf(reply: Reply): string;
  searchHeading(evidence: Evidence): Heading;
  searchParts(matches: FactCheck[], search: SearchOutcome): HTMLElement[];
  genreWarning(reply: Reply): Finding | undefined;
  pageSections(view: ResultView): Section[];
  sourceParts(view: ResultView, findings: Finding[]): EvidenceParts;
  openCardTop(view: ResultView): CardTop;
  storyWarning(reply: Reply, evidence: Evidence): string;
  evidenceParts(view: ResultView, evidence: Answers["evidence"], search?: SearchOutcome): EvidenceParts;
  lookUpEvidence(reply: Reply, url: string): Promise<Outcome<Answers["evidence"]>>;
  showResult(result: ResultToShow): Promise<Evidence | undefined>;
  correctionControls(reply: Reply, url: string): HTMLElement[];
  openHeadlineView(card: Card, signal: AbortSignal): { update(links: HeadlineLink[], results: HeadlineFindings): void };

  // capture/
  isDrawn(style: CSSStyleDeclaration): boolean;
  drawnChildren(element: Element): Iterable<Node>;
  drawnRoots(): Root[];
  storyInView(): StoryInFeed | undefined;
  selectedRange(selected: string): Range | undefined;
  escaped(text: string): string;
  attribute(name: string, value: string | null): string;
  originalAddressTags(): string;
  pageMetadata(story: StoryInFeed | undefined): string;
  capturePage(): Capture;
  captureSelection(selection: Range): Capture;
  headlineOf(teaser: Element): TextRun | undefined;
  headlineLinks(roots: Root[]): HeadlineLink[];

  // run.js
  /** Lasts from a check until the page is left or checked again. */
  visit?: AbortController;
  showBadge(badge: Badge): void;
  beginRun(): Run & { visitSignal: AbortSignal };
  reportFailure(card: Card | undefined, failure: Failure, retry: () => unknown): void;

  checkHeadlines(options: CheckOptions): void;
  checkArticle(options: CheckOptions): Promise<void>;
}

declare var askance: Askance;

/** What Firefox adds to `chrome.contextMenus`. */
interface FirefoxMenus {
  onShown?: { addListener(listener: (shown: { contexts: string[] }) => void): void };
  refresh?(): Promise<void>;
}
