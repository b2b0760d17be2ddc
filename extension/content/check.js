// One check of the open page: capture, ask, paint. Aborting its run undoes all of it.

askance.check = async (styles) => {
  askance.run?.abort();
  const run = new AbortController();
  const { signal } = run;
  askance.run = run;

  // A jump to a footnote is not a new page, but a fragment that names no element may be a route.
  const place = () => (document.getElementById(location.hash.slice(1)) ? location.href.split("#")[0] : location.href);
  const url = place() ?? "";
  navigation.addEventListener("currententrychange", () => place() === url || run.abort(), { signal });
  addEventListener("pagehide", () => run.abort(), { signal });

  /** @type {Capture | undefined} */
  let capture;
  /** @type {Promise<Outcome> | Outcome} */
  let pending = { failure: "unreadable" };
  /** @param {unknown} error @returns {Failure} */
  const broken = (error) => ({ failure: "refused", detail: error instanceof Error ? error.message : String(error) });
  try {
    if (document.contentType !== "application/pdf" && document.body) {
      capture = askance.capture();
      pending = chrome.runtime.sendMessage({ page: capture.skeleton, url }).catch(broken);
    }
  } catch (error) {
    pending = broken(error);
  }

  const retry = () => askance.check(styles);
  const card = askance.openCard({ parent: document.documentElement, styles, floating: true, run, retry });

  const outcome = await pending;
  if (signal.aborted) return;
  if ("failure" in outcome) card.showFailure(outcome);
  else if (capture) card.showReply(outcome.reply, askance.paint(outcome.reply, capture, signal));
};

// Firefox sends the last script's value back to the background, and fails if that value is a function.
void 0;
