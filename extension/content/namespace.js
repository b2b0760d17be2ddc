// Classic scripts share this one name. Modules would need web_accessible_resources, which any page can probe.
// The scripts are injected again for each check, so an object that is already there is kept.

globalThis.askance ??= /** @type {Askance} */ ({});

askance.say = (key, ...values) => chrome.i18n.getMessage(key, values);

// A string is never read as markup. It is drawn as generated content, since a page can search real text with
// window.find even in a closed shadow root, and Firefox then hands it the root.
askance.element = (tag, className, ...children) => {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) {
    if (typeof child === "string") element.dataset.text = child;
    else element.append(child);
  }
  return element;
};

// A page's content policy can block a style element, but not a constructed sheet.
askance.adopt = (root, css, signal) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets].filter((other) => other !== sheet);
  });
};
