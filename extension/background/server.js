// Talks to the Askance server, on loopback. This is the only file that makes a request with a page in it.

import { DEFAULT_PORT, readSettings } from "./settings.js";

const API = 1;
const MAX_BYTES = 10 * 1024 * 1024;
const ALWAYS_HAS = { check: "verdict", headlines: "results", evidence: "publisher", ask: "signals" };

/** @param {number} port */
export const address = (port) => `http://127.0.0.1:${port}/`;

/**
 * @param {string} url
 * @param {number} seconds
 * @param {RequestInit} [options]
 */
function request(url, seconds, options) {
  const signal = AbortSignal.timeout(seconds * 1000);
  return fetch(url, { ...options, signal, cache: "no-store", credentials: "omit", redirect: "manual" });
}

/**
 * @param {unknown} error
 * @param {number} port
 * @returns {Failure}
 */
function unanswered(error, port) {
  const timedOut = error instanceof DOMException && error.name === "TimeoutError";
  const command = port === DEFAULT_PORT ? "askance" : `askance --port ${port}`;
  return timedOut ? { failure: "silent", detail: String(port) } : { failure: "stopped", command };
}

/**
 * Resolves to nothing if an Askance that speaks our API is on the port.
 * @param {number} port
 * @returns {Promise<Failure | undefined>}
 */
export async function findServer(port) {
  const detail = String(port);
  let health;
  try {
    const response = await request(`${address(port)}v1/health`, 4);
    health = await response.json().catch(() => null);
  } catch (error) {
    return unanswered(error, port);
  }
  if (health?.name !== "askance") return { failure: "foreign", detail };
  if (health.api !== API) return { failure: health.api > API ? "oldExtension" : "oldServer", detail };
  return undefined;
}

/**
 * Text is sent only after the program on the port has shown itself to be Askance.
 * @param {keyof Answers} route
 * @param {object} fields
 * @returns {Promise<Outcome<unknown>>}
 */
export async function post(route, fields) {
  const { port } = await readSettings();
  const body = new TextEncoder().encode(JSON.stringify(fields));
  const trouble = body.length > MAX_BYTES ? { failure: /** @type {const} */ ("tooLarge") } : await findServer(port);
  if (trouble) return trouble;
  // A language model can take longer than a browser lets an idle background script live.
  const awake = setInterval(() => chrome.runtime.getPlatformInfo(), 10_000);
  try {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    const response = await request(`${address(port)}v1/${route}`, route === "ask" ? 280 : 25, options);
    if (response.status === 404) return { failure: "oldServer" };
    const answer = await response.json().catch(() => null);
    if (response.ok && answer?.[ALWAYS_HAS[route]]) return { answer };
    return { failure: "refused", detail: answer?.error?.message ?? `HTTP ${response.status}` };
  } catch (error) {
    return unanswered(error, port);
  } finally {
    clearInterval(awake);
  }
}
