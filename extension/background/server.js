// Talks to the Askance server, on loopback. This is the only file that makes a request with a page in it.

const DEFAULT_PORT = 27541;
const API = 1;
const MAX_BYTES = 10 * 1024 * 1024;

/** @param {number} port */
export const address = (port) => `http://127.0.0.1:${port}/`;

export async function savedPort() {
  const { port } = await chrome.storage.local.get("port");
  return typeof port === "number" ? port : DEFAULT_PORT;
}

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
  return { failure: timedOut ? "silent" : "stopped", detail: String(port) };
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
 * The page is sent only after the program on the port has shown itself to be Askance.
 * @param {CheckRequest} page
 * @returns {Promise<Outcome>}
 */
export async function checkPage(page) {
  const port = await savedPort();
  const body = new TextEncoder().encode(JSON.stringify(page));
  const trouble = body.length > MAX_BYTES ? { failure: /** @type {const} */ ("tooLarge") } : await findServer(port);
  if (trouble) return trouble;
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await request(`${address(port)}v1/check`, 25, { method: "POST", headers, body });
    const answer = await response.json().catch(() => null);
    if (response.ok && answer?.verdict) return { reply: answer };
    return { failure: "refused", detail: answer?.error?.message ?? `HTTP ${response.status}` };
  } catch (error) {
    return unanswered(error, port);
  }
}
