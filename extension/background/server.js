// Talks to the Askance server, on loopback. This is the only file that makes a request with a page in it.

import { DEFAULT_PORT, readSettings } from "./settings.js";

const API_VERSION = 1;
const MAX_BYTES = 10 * 1024 * 1024;
const HEALTH_TIMEOUT_MS = 4_000;
const CHECK_TIMEOUT_MS = 25_000;
const LANGUAGE_MODEL_TIMEOUT_MS = 280_000;
const KEEP_AWAKE_MS = 10_000;
/** A field that every real answer from a route has. */
const REQUIRED_FIELD = {
  site: "articles",
  site_links: "links",
  check: "verdict",
  headlines: "results",
  evidence: "publisher",
  ask: "signals",
  search: "results",
};

/**
 * Returns the address of the server's own page, which ends in a slash.
 * @param {number} port
 */
export const serverPage = (port) => `http://127.0.0.1:${port}/`;

/**
 * Fetches with no cache, cookies or redirects. Resolves to the response and its JSON, which is null if it has none.
 * Rejects if nothing answers in time.
 * @param {string} url
 * @param {number} timeoutMs
 * @param {RequestInit} [options]
 */
async function fetchJson(url, timeoutMs, options) {
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await fetch(url, { ...options, signal, cache: "no-store", credentials: "omit", redirect: "manual" });
  return { response, json: await response.json().catch(() => null) };
}

/**
 * Returns the failure for a request that got no response: either nothing listens, or it was too slow.
 * @param {unknown} error
 * @param {number} port
 * @returns {Failure}
 */
function noResponse(error, port) {
  if (error instanceof DOMException && error.name === "TimeoutError")
    return { failure: "silent", detail: String(port) };
  return { failure: "stopped", command: port === DEFAULT_PORT ? "askance" : `askance --port ${port}` };
}

/**
 * Resolves to what is wrong with the program on a port, or to nothing if it is an Askance that speaks this API.
 * @param {number} port
 * @returns {Promise<Failure | undefined>}
 */
export async function serverFailure(port) {
  const detail = String(port);
  try {
    const { json: health } = await fetchJson(`${serverPage(port)}v1/health`, HEALTH_TIMEOUT_MS);
    if (health?.name !== "askance") return { failure: "foreign", detail };
    if (health.api === API_VERSION) return undefined;
    return { failure: health.api > API_VERSION ? "oldExtension" : "oldServer", detail };
  } catch (error) {
    return noResponse(error, port);
  }
}

/**
 * Posts to a route under /v1, and resolves to the answer or a failure.
 * Nothing is sent until the program on the port has shown itself to be Askance.
 * @param {keyof Answers} route
 * @param {object} fields
 * @returns {Promise<Outcome<unknown>>}
 */
export async function post(route, fields) {
  const { port } = await readSettings();
  const body = new TextEncoder().encode(JSON.stringify(fields));
  if (body.length > MAX_BYTES) return { failure: "tooLarge" };
  const failure = await serverFailure(port);
  if (failure) return failure;

  // A language model can take longer than a browser lets an idle background script live. Any API call resets that clock.
  const keepAwake = setInterval(() => chrome.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  try {
    const timeoutMs = route === "ask" ? LANGUAGE_MODEL_TIMEOUT_MS : CHECK_TIMEOUT_MS;
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    const { response, json: answer } = await fetchJson(`${serverPage(port)}v1/${route}`, timeoutMs, options);
    if (response.status === 404) return { failure: "oldServer" };
    if (response.ok && answer?.[REQUIRED_FIELD[route]]) return { answer };
    return { failure: "refused", detail: answer?.error?.message ?? `HTTP ${response.status}` };
  } catch (error) {
    return noResponse(error, port);
  } finally {
    clearInterval(keepAwake);
  }
}
