// "This looks wrong": keeps the article with the reader's own label, for training later.

/** Returns the button, and the panel in which it then asks for the right label. */
askance.correctionControls = ({ title, text }, url) => {
  const { element, button, tellBackground } = askance;
  const { say } = askance.host;
  const panel = Object.assign(element("div", "correction"), { role: "status", tabIndex: -1 });

  /**
   * Stores the correction, and says whether that worked.
   * @param {Correction["label"]} label
   */
  async function keep(label) {
    const outcome = await tellBackground({ type: "correct", title, text, label, url });
    const report = "failure" in outcome ? say("notKept", outcome.detail) : say("kept");
    const openSettings = button("action", say("openSettings"), () => tellBackground({ type: "settings" }));
    panel.replaceChildren(element("p", "", report), openSettings);
    panel.focus();
  }

  /** Offers the two labels. */
  function askForLabel() {
    const reliable = button("choice", say("isReliable"), () => keep("reliable"));
    const unreliable = button("choice", say("isUnreliable"), () => keep("unreliable"));
    panel.replaceChildren(element("p", "", say("correctionHelp")), reliable, unreliable);
    reliable.focus();
  }

  return [button("action", say("looksWrong"), askForLabel), panel];
};
