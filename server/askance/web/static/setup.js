// The switches for starting at log-in, and for fetching the ratings and fact-checks.

import { ask, byId, translated } from "./page.js";

/**
 * @typedef {{ source: string, done?: number, total?: number | null, rows?: number, error?: string }} Step
 * @typedef {{ running: boolean, steps: Step[], data: Evidence["data"], weekly: boolean, service: boolean }} State
 */

/** @param {Step} step */
function stepItem({ source, done, total, rows, error }) {
  const item = document.createElement("li");
  item.textContent = error ?? (rows ? askance.say("dataRows", source, rows.toLocaleString("en")) : source);
  if (done !== undefined) {
    item.append(
      Object.assign(document.createElement("progress"), { ariaLabel: source }, total && { max: total, value: done }),
    );
  }
  return item;
}

/**
 * A screen reader would read out each rewrite, changed or not.
 * @param {string} id
 * @param {string} text
 */
function tell(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

let timer = 0;

/** @param {State} state */
function show({ running, steps, data, weekly, service }) {
  byId("service").checked = service;
  byId("weekly").checked = weekly;
  byId("offer").hidden = service || Boolean(data?.ratings);
  byId("update").ariaDisabled = String(running);
  byId("steps").replaceChildren(...steps.map(stepItem));
  const days = [data?.ratings, data?.fact_checks].map((day) => day ?? askance.say("dataNever"));
  const status = running ? "dataRunning" : steps.some(({ error }) => error) ? "dataPartly" : "dataDays";
  tell("update-status", askance.say(status, ...days));
  tell("damaged", data?.damaged.join(" ") ?? "");
  byId("damaged").hidden = !data?.damaged.length;
  clearTimeout(timer);
  if (running) timer = setTimeout(() => act("state", "update-status"), 300);
}

/**
 * @param {string} route
 * @param {string} status Where a failure is shown.
 * @param {object} [body]
 */
async function act(route, status, body) {
  const [outcome] = await Promise.all([ask(`/setup/${route}`, body), translated]);
  if ("answer" in outcome) show(outcome.answer);
  else tell(status, outcome.detail ?? askance.say("stoppedLabel"));
  return "answer" in outcome;
}

/**
 * @param {string} name
 * @param {string} status
 */
async function flip(name, status) {
  const on = byId(name).checked;
  const done = await act(name, status, { on });
  if (!done) byId(name).checked = !on;
  return done;
}

byId("service").addEventListener("change", async () => {
  if (await flip("service", "service-status"))
    tell("service-status", askance.say(byId("service").checked ? "alwaysOn" : "alwaysOff"));
});
byId("weekly").addEventListener("change", () => flip("weekly", "update-status"));
byId("update").addEventListener("click", () => act("update", "update-status", {}));
await act("state", "update-status");
