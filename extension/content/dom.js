// Builds elements, adds styles and watches for changes, in ways that are safe in someone else's page.

{
  const NEEDS_A_NAME = /^(a|button|summary|h\d)$/;
  const BATCH_CHANGES_MS = 120;

  /**
   * Returns a new element. A child that is a string becomes its text, and is never read as markup.
   *
   * The text is drawn by the stylesheet, from `data-text`. A page can search real text with `window.find` even in a
   * closed shadow root, and Firefox then hands it the root.
   */
  askance.element = (tag, className, ...children) => {
    const element = document.createElement(tag);
    if (className) element.className = className;
    for (const child of children) {
      if (typeof child === "string") element.dataset.text = child;
      else element.append(child);
    }
    // Not every assistive tool takes a name from text that a stylesheet draws.
    if (NEEDS_A_NAME.test(tag) && element.dataset.text) element.ariaLabel = element.dataset.text;
    return element;
  };

  /** Returns a new button that calls `onPress`. */
  askance.button = (className, text, onPress) => {
    const button = askance.element("button", className, text);
    button.addEventListener("click", onPress);
    return button;
  };

  /**
   * Applies CSS to a document or shadow root until the signal aborts.
   * It uses a constructed sheet, since a page's content policy can block a `style` element.
   */
  askance.addStylesheet = (root, css, signal) => {
    const view = (root.ownerDocument ?? root).defaultView ?? window;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets.push(sheet);
    signal.addEventListener("abort", () => {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets].filter((other) => other !== sheet);
    });
  };

  /** Calls `listener` shortly after the content under `root` changes, once for each burst, until the signal aborts. */
  askance.onContentChange = (root, signal, listener) => {
    let timer = 0;
    const observer = new MutationObserver(() => {
      if (timer) return;
      timer = setTimeout(() => {
        timer = 0;
        if (!signal.aborted) listener();
      }, BATCH_CHANGES_MS);
    });
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["open", "hidden"],
    });
    signal.addEventListener("abort", () => observer.disconnect());
  };
}
