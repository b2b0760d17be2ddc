// Classic scripts share this one name. Modules would need web_accessible_resources, which any page can probe.
// The scripts are injected again for each check, so an object that is already there is kept.

globalThis.askance ??= /** @type {Askance} */ ({});

askance.say = (key, ...values) => chrome.i18n.getMessage(key, values.map(String));

askance.send = async (message) => {
  try {
    return await chrome.runtime.sendMessage(message);
  } catch (error) {
    return askance.failureOf(error);
  }
};

askance.post = (route, body) => askance.send({ type: "post", route, body });

askance.failureOf = (error) => ({ failure: "refused", detail: error instanceof Error ? error.message : String(error) });

// A string is never read as markup. It is drawn as generated content, since a page can search real text with
// window.find even in a closed shadow root, and Firefox then hands it the root.
askance.element = (tag, className, ...children) => {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) {
    if (typeof child === "string") element.dataset.text = child;
    else element.append(child);
  }
  // Not every assistive tool takes a name from generated content.
  if (/^(a|button|summary|h\d)$/.test(tag) && element.dataset.text) element.ariaLabel = element.dataset.text;
  return element;
};

askance.button = (className, text, press) => {
  const button = askance.element("button", className, text);
  button.addEventListener("click", press);
  return button;
};

// A page's content policy can block a style element, but not a constructed sheet.
askance.adopt = (root, css, signal) => {
  const sheet = new ((root.ownerDocument ?? root).defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets].filter((other) => other !== sheet);
  });
};

askance.whenChanged = (root, signal, look) => {
  const PAUSE = 120;
  let timer = 0;
  const observer = new MutationObserver(() => {
    if (timer) return;
    timer = setTimeout(() => {
      timer = 0;
      if (!signal.aborted) look();
    }, PAUSE);
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ["open", "hidden"] });
  signal.addEventListener("abort", () => observer.disconnect());
};
