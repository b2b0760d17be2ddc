// The life of one check in a page. All that a check adds is tied to one abort signal, so aborting undoes all of it.

{
  /**
   * Returns the page's address. A fragment that names an element, such as a footnote, is left out.
   * Any other is kept, since a single-page site may use it to name the story.
   */
  function pageAddress() {
    const namesAnElement = document.getElementById(location.hash.slice(1));
    return namesAnElement ? location.href.replace(/#.*/, "") : location.href;
  }

  /** Shows a result on the toolbar button, for this tab. */
  askance.showBadge = (badge) => void askance.tellBackground({ type: "badge", ...badge });

  /** Ends the page's earlier run, if there is one, and returns a new one. It ends when the reader leaves the page. */
  askance.beginRun = () => {
    askance.visit?.abort();
    // Closing the card ends the run, but the badge stays. So the page is watched for the whole visit.
    const visit = new AbortController();
    const controller = new AbortController();
    visit.signal.addEventListener("abort", () => controller.abort());
    askance.visit = visit;

    const url = pageAddress();
    const leave = () => {
      visit.abort();
      askance.showBadge({ kind: "blank" });
    };
    const leaveIfMoved = () => {
      if (pageAddress() !== url) leave();
    };
    navigation.addEventListener("currententrychange", leaveIfMoved, { signal: visit.signal });
    addEventListener("pagehide", () => visit.abort(), { signal: visit.signal });
    return { url, signal: controller.signal, close: () => controller.abort(), leave, visitSignal: visit.signal };
  };

  /** Shows a failure on the badge, and on the card if there is one. */
  askance.reportFailure = (card, failure, retry) => {
    card?.showFailure(failure, retry);
    askance.showBadge({ kind: "failure", title: askance.host.say(`${failure.failure}Label`, failure.detail ?? "") });
  };
}
