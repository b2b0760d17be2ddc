// Runs first in the background of a test copy of the extension. No driver can press a native menu, so this
// keeps the listeners that the extension registers, and calls them when a test says to.

const seen = { menus: [], fetched: [], reply: null, popups: [], opened: [] };
const listeners = {};
const born = Date.now();

function spy(owner, name, note) {
  const real = owner[name].bind(owner);
  owner[name] = (...values) => {
    note(...values);
    return real(...values);
  };
}

// An event object can be collected and made anew, which would lose the spy.
globalThis.spiedOn = {
  menu: chrome.contextMenus.onClicked,
  toolbar: chrome.action.onClicked,
  message: chrome.runtime.onMessage,
};
for (const [name, event] of Object.entries(globalThis.spiedOn)) {
  spy(event, "addListener", (listener) => {
    listeners[name] = listener;
  });
}
spy(chrome.contextMenus, "create", (item) => seen.menus.push(item));
spy(chrome.tabs, "create", ({ url }) => seen.opened.push(url));
spy(chrome.action, "setPopup", ({ popup }) => seen.popups.push(popup));

const realFetch = fetch.bind(globalThis);
globalThis.fetch = async (url, options) => {
  seen.fetched.push(url);
  const response = await realFetch(url, options);
  if (url.endsWith("/v1/check")) seen.reply = response.clone();
  return response;
};

const openTab = async () => (await chrome.tabs.query({ active: true }))[0];

async function inOpenTab(script) {
  const [found] = await chrome.scripting.executeScript({ target: { tabId: (await openTab()).id }, ...script });
  return found.result;
}

/** Runs in the page. With `wanted`, it first scrolls the card to the control whose text starts so. */
function readCard(wanted) {
  const roots = [...document.querySelectorAll("div")].map(
    (host) => host.openOrClosedShadowRoot ?? chrome.dom?.openOrClosedShadowRoot(host),
  );
  const cards = roots.flatMap((root) => root?.querySelector(".card") ?? []);
  const [card] = cards;
  if (!card) return null;
  const shown = [...card.querySelectorAll("[data-text]")].filter((element) => element.checkVisibility());
  const control = shown.find((one) => one.matches("a, button, summary") && one.dataset.text.startsWith(wanted));
  control?.scrollIntoView({ block: "nearest" });
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { text: element.dataset.text, x: x + width / 2, y: y + height / 2 };
  };
  const { fontSize, color, backgroundColor } = getComputedStyle(card);
  return {
    count: cards.length,
    kind: card.dataset.kind,
    label: card.querySelector("h2").dataset.text,
    text: [...card.querySelectorAll("[data-text]")].map(({ dataset }) => dataset.text).join("\n"),
    shown: shown.map(({ dataset }) => dataset.text).join("\n"),
    busy: Boolean(card.querySelector("[aria-busy=true]")),
    control: control && centre(control),
    focused: card.getRootNode().activeElement?.dataset.text,
    links: [...card.querySelectorAll("a")].map(({ dataset }) => dataset.url),
    fetchableLinks: card.querySelectorAll("[href]").length,
    tags: [...new Set([...card.querySelectorAll("*")].map((element) => element.localName))],
    words: [...card.querySelectorAll(".word")].map(centre),
    retry: [...card.querySelectorAll(".retry")].map(centre)[0],
    tip: card.getRootNode().querySelector(".tip:popover-open")?.dataset.text,
    look: { fontSize, color, backgroundColor, box: card.getBoundingClientRect().toJSON() },
  };
}

const commands = {
  async press(control, clicked) {
    const tab = await openTab();
    seen.reply = null;
    const time = Date.now();
    await (control === "menu" ? listeners.menu({ menuItemId: "check", ...clicked }, tab) : listeners.toolbar(tab));
    return time;
  },
  card: (wanted = "\n") => inOpenTab({ func: readCard, args: [wanted] }),
  async audit() {
    await inOpenTab({ files: ["axe.js", "remote-page.js"] });
    return inOpenTab({ func: () => globalThis.audit() });
  },
  async badge() {
    const tabId = (await openTab()).id;
    return { text: await chrome.action.getBadgeText({ tabId }), title: await chrome.action.getTitle({ tabId }) };
  },
  tab: openTab,
  /** Opens one of the extension's pages, which no driver may do in Firefox. */
  openPage: async (name) => (await chrome.tabs.create({ url: chrome.runtime.getURL(`pages/${name}.html`) })).id,
  inPage: (tabId, ...command) => chrome.tabs.sendMessage(tabId, { command }).catch(() => null),
  closeTab: (tabId) => chrome.tabs.remove(tabId),
  closeWelcome: async () => chrome.tabs.remove((await openTab()).id),
  /** Sends a message as if from a tab, to say what a real tab cannot be made to. */
  tell: (message, tab) =>
    new Promise((respond) => listeners.message(message, { tab, url: "https://a.test/" }, respond)),
  store: (values) => chrome.storage.local.set(values),
  forget: (keys) => chrome.storage.local.remove(keys),
  scripts: () => chrome.scripting.getRegisteredContentScripts(),
  born: () => born,
  async reply() {
    return seen.reply?.clone().json();
  },
  seen: (name) => seen[name].splice(0),
  shortcuts: () => chrome.commands.getAll(),
  setPort: (port) => chrome.storage.local.set({ port }),
  stored: () => chrome.storage.local.get(null),
  origin: () => chrome.runtime.getURL(""),
};

async function obey() {
  const { port } = await (await realFetch(chrome.runtime.getURL("remote.json"))).json();
  let answer = {};
  for (;;) {
    const response = await realFetch(`http://127.0.0.1:${port}/`, { method: "POST", body: JSON.stringify(answer) });
    const { name, values } = await response.json();
    try {
      answer = { value: await commands[name](...values) };
    } catch (error) {
      answer = { error: String(error) };
    }
  }
}

void obey();
