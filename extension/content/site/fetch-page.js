// Fetches another page of the open site. This is the only file that makes a request beyond this computer.
// A page is never parsed in the browser, so none of its scripts run and none of its images or frames load.

{
  const PAGE_TIMEOUT_MS = 10_000;
  const MAX_PAGE_BYTES = 5_000_000;
  const HTML_TYPE = /^\s*(text\/html|application\/xhtml\+xml)/i;

  /**
   * Resolves to a response's text, in the encoding that it declares or else in the open page's.
   * Rejects as soon as it is over the limit.
   * @param {Response} response
   */
  async function readText(response) {
    const charset = response.headers.get("Content-Type")?.match(/charset="?([\w-]+)/i)?.[1];
    const decoder = new TextDecoder(charset ?? document.characterSet);
    const reader = response.body?.getReader();
    let text = "";
    let bytes = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes += chunk.value.length;
      if (bytes > MAX_PAGE_BYTES) throw new RangeError("The page is too large.");
      text += decoder.decode(chunk.value, { stream: true });
    }
    return text;
  }

  /** Resolves to a page of the open page's origin, or to nothing if it is slow, too large, broken or not HTML. */
  askance.fetchSitePage = async (url, signal) => {
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, PAGE_TIMEOUT_MS);
    signal.addEventListener("abort", abort);
    try {
      if (signal.aborted) return undefined;
      // In this mode the browser itself refuses another origin, and a redirect to one, before it connects.
      const response = await fetch(url, {
        mode: "same-origin",
        credentials: "omit",
        referrerPolicy: "no-referrer",
        cache: "no-store",
        headers: { Accept: "text/html" },
        signal: request.signal,
      });
      if (!response.ok || !HTML_TYPE.test(response.headers.get("Content-Type") ?? "")) return undefined;
      return { url: response.url, page: await readText(response) };
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
      abort(); // ends the download of a body that was not read to its end
    }
  };
}
