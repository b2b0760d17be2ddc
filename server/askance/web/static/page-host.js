// Lets the extension's card and highlights run on the server's own page, which has no background script.
// It is the counterpart of the extension's `content/extension-host.js`.

/**
 * Resolves to the text of one of the server's files.
 * @param {string} path
 */
export const fetchText = async (path) => (await fetch(path)).text();

/**
 * Posts a body to the server, or with no body makes a GET. Resolves to the answer or a failure, and never rejects.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Outcome<Answer>>}
 */
export async function request(path, body) {
  try {
    const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    const answer = await response.json();
    return response.ok ? { answer } : { failure: "refused", detail: answer.error.message };
  } catch {
    return { failure: "stopped", command: `askance --port ${location.port}` };
  }
}

/**
 * Resolves to this page's host, once its messages have loaded.
 * @returns {Promise<Host>}
 */
async function loadHost() {
  /** @type {Record<string, { message: string }>} */
  const messages = JSON.parse(await fetchText("/extension/_locales/en/messages.json"));
  return {
    say(key, ...values) {
      const message = messages[key]?.message ?? "";
      return message.replace(/\$(\d)/g, (_, position) => String(values[position - 1] ?? ""));
    },
    post: (route, body) => request(`/v1/${route}`, body),
  };
}

export const hostReady = loadHost();

/**
 * Loads a classic script, and resolves once it has run. Scripts load together, and run in the order of the calls.
 * @param {string} src
 */
function loadScript(src) {
  const script = Object.assign(document.createElement("script"), { src, async: false });
  document.head.append(script);
  return new Promise((resolve, reject) => Object.assign(script, { onload: resolve, onerror: reject }));
}

/**
 * Makes `askance`, with the extension's scripts that draw a result, and resolves to the styles that they need.
 * @returns {Promise<CheckOptions["styles"]>}
 */
export async function loadDrawingScripts() {
  const folder = "/extension/content/";
  /** @type {typeof import("../../../../extension/content/scripts.js")} */
  const { DRAWING_SCRIPTS, STYLESHEETS } = await import(`${folder}scripts.js`);
  globalThis.askance = /** @type {Askance} */ ({ host: await hostReady });
  const [card, highlights] = await Promise.all([
    fetchText(folder + STYLESHEETS.card),
    fetchText(folder + STYLESHEETS.highlights),
    ...DRAWING_SCRIPTS.map((path) => loadScript(folder + path)),
  ]);
  return { card, highlights };
}

/**
 * Returns one of this page's elements, typed as an input, which most of them are.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
