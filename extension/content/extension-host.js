// Makes `askance`, the one name that the content scripts share, and connects it to the extension.
// The server's own page has a counterpart to this file, `page-host.js`.
//
// The scripts are classic ones, since modules would need web_accessible_resources, which any page can probe.
// They are injected again for each check. So each keeps its own names in a block, and `askance` is kept if it is there.

globalThis.askance ??= /** @type {Askance} */ ({});

/** Returns what a card shows for an error that was thrown. */
askance.failureOf = (error) => ({ failure: "refused", detail: error instanceof Error ? error.message : String(error) });

/** Sends a message to the background script. Resolves to its answer, or to a `Failure`, and never rejects. */
askance.tellBackground = async (message) => {
  try {
    return await chrome.runtime.sendMessage(message);
  } catch (error) {
    return askance.failureOf(error);
  }
};

askance.host = {
  say: (key, ...values) => chrome.i18n.getMessage(key, values.map(String)),
  post: (route, body) => askance.tellBackground({ type: "post", route, body }),
};
