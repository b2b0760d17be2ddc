// Checks pasted text, and shows the result with the extension's own card and highlights.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const title = /** @type {HTMLInputElement} */ (document.getElementById("title"));
const text = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));
const result = /** @type {HTMLElement} */ (document.getElementById("result"));
const article = /** @type {HTMLElement} */ (result.querySelector("article"));
const cardPlace = /** @type {HTMLElement} */ (document.getElementById("card"));

/** @param {string} path */
const read = async (path) => (await fetch(path)).text();
const ready = Promise.all(
  ["_locales/en/messages.json", "content/card.css", "content/marks.css"].map((name) => read(`/extension/${name}`)),
);
let run = new AbortController();

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function ask(signal) {
  try {
    const body = JSON.stringify({ title: title.value, text: text.value });
    const response = await fetch("/v1/check", { method: "POST", body, signal });
    const answer = await response.json();
    return response.ok ? { reply: answer } : { failure: "refused", detail: answer.error.message };
  } catch {
    return { failure: "stopped", detail: location.port };
  }
}

async function check() {
  run.abort();
  run = new AbortController();
  const { signal } = run;
  signal.addEventListener("abort", () => {
    result.hidden = true;
  });
  const outcome = await ask(signal);
  const [messages = "{}", cardStyle = "", marks = ""] = await ready;
  if (signal.aborted) return;
  /** @type {Record<string, { message: string }>} */
  const known = JSON.parse(messages);
  askance.say = (key, ...values) => known[key]?.message.replace(/\$(\d)/g, (_, n) => values[n - 1] ?? "") ?? "";
  const styles = { card: cardStyle, marks };

  const card = askance.openCard({ parent: cardPlace, styles, floating: false, run, retry: check });
  article.replaceChildren();
  result.hidden = false;
  if ("failure" in outcome) {
    card.showFailure(outcome);
  } else {
    const { reply } = outcome;
    const [heading, body] = [new Text(reply.title), new Text(reply.text)];
    if (reply.title) article.append(askance.element("h3", "", heading));
    article.append(body);
    const capture = { nodes: [heading, body], texts: [reply.title, reply.text] };
    card.showReply(reply, askance.paint({ ...reply, nodes: { title: [[0, 0]], text: [[1, 0]] } }, capture, signal));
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
