// Checks pasted text, and shows the result with the extension's own card and highlights.

import { byId, read, translated } from "./page.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const [title, text, result] = [byId("title"), byId("text"), byId("result")];
const article = /** @type {HTMLElement} */ (result.querySelector("article"));
const ready = Promise.all([read("/extension/content/card.css"), read("/extension/content/marks.css"), translated]);
let latest = new AbortController();

async function check() {
  latest.abort();
  const run = new AbortController();
  latest = run;
  run.signal.addEventListener("abort", () => {
    result.hidden = true;
  });
  const outcome = await askance.post("check", { title: title.value, text: text.value, evidence: false });
  const [cardStyle, marks] = await ready;
  if (run.signal.aborted) return;

  /** @type {Start} */
  const start = { styles: { card: cardStyle, marks }, highlights: "all", home: `${location.origin}/`, private: true };
  const card = askance.openCard(run, start, byId("card"));
  article.replaceChildren();
  result.hidden = false;
  if ("failure" in outcome) {
    card.showFailure(outcome, check);
  } else {
    const reply = outcome.answer;
    const [heading, body] = [new Text(reply.title), new Text(reply.text)];
    if (reply.title) article.append(askance.element("h3", "", heading));
    article.append(body);
    reply.nodes = { title: [[0, 0]], text: [[1, 0]] };
    void askance.present(
      { run, url: "", leave: () => run.abort() },
      card,
      reply,
      { nodes: [heading, body], texts: [reply.title, reply.text] },
      start,
      [],
    );
  }
  result.scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void check();
});

for (const button of form.querySelectorAll("button")) {
  if (!button.value) continue;
  button.addEventListener("click", async () => {
    const example = await read(`/static/examples/${button.value}.txt`);
    const [headline = "", ...paragraphs] = example.trim().split(/\r?\n\r?\n/);
    title.value = headline;
    text.value = paragraphs.join("\n\n");
    await check();
  });
}
