// Checks pasted text, and shows the result with the extension's own card and highlights.

import { byId, fetchText, loadDrawingScripts } from "./page-host.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const result = byId("result");
const article = /** @type {HTMLElement} */ (result.querySelector("article"));
const stylesReady = loadDrawingScripts();
let latest = new AbortController();

/**
 * Ends the earlier check, if there is one, and returns a run that hides the result when it ends.
 * @returns {Run}
 */
function beginRun() {
  latest.abort();
  const controller = new AbortController();
  latest = controller;
  controller.signal.addEventListener("abort", () => {
    result.hidden = true;
  });
  const close = () => controller.abort();
  return { url: "", signal: controller.signal, close, leave: close };
}

/**
 * Shows a reply's title and text as one text node each, so that they can be highlighted as a captured page is.
 * @param {Reply} reply
 * @returns {{ reply: Reply, captured: CapturedNodes }} The reply with those nodes' numbers, and the nodes.
 */
function showArticle(reply) {
  const title = new Text(reply.title);
  const text = new Text(reply.text);
  if (reply.title) article.append(askance.element("h3", "", title));
  article.append(text);
  return {
    reply: { ...reply, nodes: { title: [[0, 0]], text: [[1, 0]] } },
    captured: { nodes: [title, text], texts: [reply.title, reply.text] },
  };
}

/**
 * Shows a reply beside its text. For a short text it resolves only once the fact-checks are shown, as they are the answer.
 * @param {Run} run
 * @param {Card} card
 * @param {CheckOptions} options
 * @param {Reply} reply
 */
async function showReply(run, card, options, reply) {
  const shown = askance.showResult({ run, card, options, ...showArticle(reply) });
  if (askance.isClaimQuery(reply)) await shown;
}

/** Checks what is in the form, and shows the result or the failure under it. */
async function check() {
  const run = beginRun();
  const fields = { title: byId("title").value, text: byId("text").value, evidence: false };
  const styles = await stylesReady;
  const outcome = await askance.host.post("check", fields);
  if (run.signal.aborted) return;

  /** @type {CheckOptions} */
  const options = { styles, highlights: "all", serverPage: `${location.origin}/`, isPrivate: true };
  const card = askance.openCard(run, options, byId("card"));
  article.replaceChildren();
  result.hidden = false;
  if ("failure" in outcome) card.showFailure(outcome, check);
  else await showReply(run, card, options, outcome.answer);
  result.scrollIntoView({ block: "nearest" });
}

/**
 * Fills the form with a bundled example, whose first paragraph is its headline, and checks it.
 * @param {string} name
 */
async function checkExample(name) {
  const example = await fetchText(`/static/examples/${name}.txt`);
  const [headline = "", ...paragraphs] = example.trim().split(/\r?\n\r?\n/);
  byId("title").value = headline;
  byId("text").value = paragraphs.join("\n\n");
  await check();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void check();
});
for (const button of form.querySelectorAll("button")) {
  if (button.value) button.addEventListener("click", () => checkExample(button.value));
}
