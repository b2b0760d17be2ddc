// "This looks wrong": keeps the article with the reader's own label, for training later.

askance.correction = ({ title, text }, url) => {
  const { element, button, say } = askance;
  const panel = Object.assign(element("div", "correction"), { role: "status", tabIndex: -1 });

  /** @param {Correction["label"]} label */
  async function keep(label) {
    const kept = await askance.send({ type: "correct", title, text, label, url });
    const settings = button("action", say("openSettings"), () => askance.send({ type: "settings" }));
    panel.replaceChildren(element("p", "", "failure" in kept ? say("notKept", kept.detail) : say("kept")), settings);
    panel.focus();
  }

  const opener = button("action", say("looksWrong"), () => {
    const choices = [
      button("choice", say("isReliable"), () => keep("reliable")),
      button("choice", say("isUnreliable"), () => keep("unreliable")),
    ];
    panel.replaceChildren(element("p", "", say("correctionHelp")), ...choices);
    choices[0]?.focus();
  });
  return { opener, panel };
};
