// One run of anything on a page. Aborting it undoes all of it, and leaving the page aborts it.

askance.showBadge = (badge) => void askance.send({ type: "badge", ...badge });

askance.beginRun = () => {
  askance.current?.visit.abort();
  const [visit, run] = [new AbortController(), new AbortController()];
  // The badge outlasts a closed card, so the page is watched until it is left or checked again.
  const { signal } = visit;
  signal.addEventListener("abort", () => run.abort());

  // A jump to a footnote is not a new page, but a fragment that names no element may be a route.
  const place = () => (document.getElementById(location.hash.slice(1)) ? location.href.split("#")[0] : location.href);
  const url = place() ?? "";
  function leave() {
    visit.abort();
    askance.showBadge({ kind: "blank" });
  }
  navigation.addEventListener("currententrychange", () => place() === url || leave(), { signal });
  addEventListener("pagehide", () => visit.abort(), { signal });
  askance.current = { visit, run, url, leave };
  return askance.current;
};

askance.fail = (card, failure, retry) => {
  card?.showFailure(failure, retry);
  askance.showBadge({ kind: "failure", title: askance.say(`${failure.failure}Label`, failure.detail ?? "") });
};
