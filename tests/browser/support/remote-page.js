// Runs in a page beside axe-core: in the test copy's own pages, to obey the tests, and in a news page, to audit the card.

globalThis.audit = async () => {
  const hosts = [...document.querySelectorAll("div")].flatMap((host) => {
    const root = host.openOrClosedShadowRoot ?? chrome.dom?.openOrClosedShadowRoot(host);
    if (!root) return [];
    // axe looks for shadowRoot, and judges the contrast of real text alone.
    Object.defineProperty(host, "shadowRoot", { value: root, configurable: true });
    // Nor can it judge what is outside the body, in the top layer, or in a host with no box of its own.
    if (!document.body.contains(host)) document.body.prepend(host);
    root.querySelector(".card").popover = null;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":host(div) { display: block !important }");
    root.adoptedStyleSheets.push(sheet);
    for (const details of root.querySelectorAll("details")) details.open = true;
    for (const element of root.querySelectorAll("[data-text]")) {
      element.prepend(element.dataset.text);
      delete element.dataset.text;
    }
    return host;
  });
  const ours = location.protocol.endsWith("extension:") || document.title === "Askance";
  const { violations, passes } = await globalThis.axe.run(ours ? document : hosts, { iframes: false, preload: false });
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  return JSON.stringify({ found, passed: passes.map(({ id }) => id) });
};

if (location.protocol.endsWith("extension:")) {
  const find = (selector) => document.querySelector(selector);
  const commands = {
    text: () => document.body.textContent,
    audit: globalThis.audit,
    click: (selector) => find(selector).click(),
    fill: (selector, value) => Object.assign(find(selector), { value }).value,
    /** Stands in for the browser's prompts, which no driver can answer. */
    agree(yes) {
      globalThis.confirm = () => yes;
      globalThis.requested = [];
      chrome.permissions.request = async ({ origins }) => globalThis.requested.push(...origins) && yes;
    },
    requested: () => globalThis.requested,
    /** Resolves to what pressing the button would save. */
    download: (selector) =>
      new Promise((resolve) => {
        URL.createObjectURL = (blob) => resolve(blob.text());
        HTMLAnchorElement.prototype.click = () => {};
        find(selector).click();
      }),
  };
  chrome.runtime.onMessage.addListener(({ command }, _sender, respond) => {
    if (!command) return false;
    void Promise.resolve(commands[command[0]](...command.slice(1))).then((value) => respond(value ?? null));
    return true;
  });
}

void 0;
