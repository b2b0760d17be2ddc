// Lets the extension's scripts run on the server's own page, which has no background script to speak through.

/** @param {string} path */
export const read = async (path) => (await fetch(path)).text();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Without a body, this is a GET.
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(path, body) {
  try {
    const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    const answer = await response.json();
    return response.ok ? { answer } : askance.failureOf(answer.error.message);
  } catch {
    return /** @type {Failure} */ ({ failure: "stopped", command: `askance --port ${location.port}` });
  }
}

askance.post = (route, body) => ask(`/v1/${route}`, body);

/** Resolves once `askance.say` works. */
export const translated = read("/extension/_locales/en/messages.json").then((messages) => {
  /** @type {Record<string, { message: string }>} */
  const known = JSON.parse(messages);
  askance.say = (key, ...values) => known[key]?.message.replace(/\$(\d)/g, (_, n) => String(values[n - 1] ?? "")) ?? "";
});
