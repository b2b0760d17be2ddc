// Small pieces that several parts of the card are built from.

{
  const { element, button } = askance;

  /**
   * Returns a link that opens in a new tab, or plain text if the address is not a web page's.
   * The site that it leads to is not told which page the reader came from.
   * The link has no `href` until the reader reaches for it: a page's speculation rules can fetch every link in its window.
   */
  askance.link = (text, url) => {
    if (!/^https?:\/\//i.test(url)) return element("span", "", text);
    const properties = { role: "link", tabIndex: 0, target: "_blank", rel: "noopener noreferrer" };
    const link = Object.assign(element("a", "", text), properties);
    link.dataset.url = url;
    for (const reach of ["pointerdown", "focus", "click"]) {
      link.addEventListener(reach, () => link.setAttribute("href", url));
    }
    return link;
  };

  /** Returns a `details` element around the parts, as a list of one. With no parts, the list is empty. */
  askance.folded = (summary, parts, { open } = { open: false }) => {
    if (parts.length === 0) return [];
    return [Object.assign(element("details", "", element("summary", "", summary), ...parts), { open })];
  };

  /** Returns a dashed box that says what could not be checked. */
  askance.failureNote = (sentences) => element("div", "failed", ...sentences.map((text) => element("p", "", text)));

  /** Returns a button that scrolls to a highlight. */
  askance.passageButton = (card, text, highlight) =>
    button("passage", text, () => highlight.range && card.highlighter.reveal(highlight.range));

  /** Returns the line that names and links an author. Each note that is not empty follows the name. */
  askance.credit = (author, url, notes) =>
    element("p", "credit quiet", askance.link(author, url), element("span", "", notes.filter(Boolean).join(" · ")));
}
