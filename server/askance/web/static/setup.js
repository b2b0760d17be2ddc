// The switches for starting at log-in, and for fetching the ratings and fact-checks.

import { byId, hostReady, request } from "./page-host.js";

/**
 * @typedef {object} Step The latest line that an update has printed about one source.
 * @property {string} source
 * @property {number} [done]
 * @property {number | null} [total]
 * @property {"bytes" | "claims"} [unit] What `done` and `total` count.
 * @property {number} [rows]
 * @property {string} [error]
 */
/** @typedef {{ running: boolean, steps: Step[], data: Evidence["data"], weekly: boolean, service: boolean }} State */

const POLL_MS = 300;
const BYTES_IN_A_MEGABYTE = 1_000_000;
const MEANING_MESSAGES = { off: "meaningOff", unfinished: "meaningUnfinished", on: "meaningOn" };
let pollTimer = 0;

/**
 * Returns a source's name with how far it has got, its count of rows, or its error.
 * @param {Step} step
 * @param {Host["say"]} say
 */
function stepText({ source, done = 0, total, unit, rows, error }, say) {
  const written = (/** @type {number} */ count) => count.toLocaleString(say("language"));
  const megabytes = (/** @type {number} */ bytes) => written(Math.ceil(bytes / BYTES_IN_A_MEGABYTE));
  if (error) return error;
  if (rows) return say("dataRows", source, written(rows));
  if (!total) return source;
  if (unit === "claims") return say("dataClaims", source, written(done), written(total));
  return say("dataMegabytes", source, megabytes(done), megabytes(total));
}

/**
 * Returns a list item for one source of an update, with a bar while it is under way.
 * @param {Step} step
 * @param {Host["say"]} say
 */
function stepItem(step, say) {
  const { source, done, total } = step;
  const item = document.createElement("li");
  item.textContent = stepText(step, say);
  if (done !== undefined) {
    const progress = Object.assign(document.createElement("progress"), { ariaLabel: source });
    if (total) Object.assign(progress, { max: total, value: done });
    item.append(progress);
  }
  return item;
}

/**
 * Sets an element's text, unless it is the same: a screen reader would read it out again.
 * @param {string} id
 * @param {string} text
 */
function setStatus(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Returns the name of the message that sums up the downloads.
 * @param {State} state
 */
function downloadsMessage({ running, steps }) {
  if (running) return "dataRunning";
  return steps.some(({ error }) => error) ? "dataPartly" : "dataDays";
}

/**
 * Returns a sentence on whether claims are matched by meaning, or "" while it is too early in an update to say.
 * @param {State} state
 * @param {Host["say"]} say
 */
function meaningText({ running, steps, data }, say) {
  if (running) return steps.some(({ unit }) => unit === "claims") ? say("dataEmbedding") : "";
  return data ? say(MEANING_MESSAGES[data.meaning]) : "";
}

/**
 * Shows the server's state. While an update runs, it asks again soon.
 * @param {State} state
 * @param {Host["say"]} say
 */
function showState(state, say) {
  const { running, steps, data, weekly, service } = state;
  byId("service").checked = service;
  byId("weekly").checked = weekly;
  byId("offer").hidden = service || Boolean(data?.ratings);
  byId("update").ariaDisabled = String(running);
  byId("steps").replaceChildren(...steps.map((step) => stepItem(step, say)));
  const dates = [data?.ratings, data?.fact_checks].map((date) => date ?? say("dataNever"));
  setStatus("update-status", say(downloadsMessage(state), ...dates));
  setStatus("meaning", meaningText(state, say));
  setStatus("damaged", data?.damaged.join(" ") ?? "");
  byId("damaged").hidden = !data?.damaged.length;
  clearTimeout(pollTimer);
  if (running) pollTimer = setTimeout(() => callSetup("state", "update-status"), POLL_MS);
}

/**
 * Calls a route under /setup, and shows the state that it answers. Resolves to whether it worked.
 * @param {string} route
 * @param {string} statusId The element in which a failure is shown.
 * @param {object} [body]
 */
async function callSetup(route, statusId, body) {
  /** @type {[Outcome<State>, Host]} */
  const [outcome, { say }] = await Promise.all([request(`/setup/${route}`, body), hostReady]);
  if ("answer" in outcome) showState(outcome.answer, say);
  else setStatus(statusId, outcome.detail ?? say("stoppedLabel"));
  return "answer" in outcome;
}

/**
 * Sends a checkbox's state to the route of the same name, and puts the box back on a failure.
 * Resolves to whether it worked.
 * @param {string} id
 * @param {string} statusId
 */
async function saveCheckbox(id, statusId) {
  const on = byId(id).checked;
  const saved = await callSetup(id, statusId, { on });
  if (!saved) byId(id).checked = !on;
  return saved;
}

byId("service").addEventListener("change", async () => {
  if (!(await saveCheckbox("service", "service-status"))) return;
  const { say } = await hostReady;
  setStatus("service-status", say(byId("service").checked ? "alwaysOn" : "alwaysOff"));
});
byId("weekly").addEventListener("change", () => saveCheckbox("weekly", "update-status"));
byId("update").addEventListener("click", () => callSetup("update", "update-status", {}));
await callSetup("state", "update-status");
