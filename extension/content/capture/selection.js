// Finds the range that the reader has selected, in the page or in one of its frames.

{
  const COMPARED_CHARACTERS = 30;

  /**
   * Returns how a text starts, without what differs between the browser's copy of a selection and the page's.
   * @param {string} text
   */
  const openingOf = (text) => text.replace(/\s+/g, "").slice(0, COMPARED_CHARACTERS).toLowerCase();

  /** Returns the selected range whose text is `selected`, the browser's copy of it, or nothing if none is in reach. */
  askance.selectedRange = (selected) => {
    const roots = askance.drawnRoots();
    for (const page of roots.filter((root) => "defaultView" in root)) {
      const selection = page.getSelection();
      // A frame keeps its selection after the reader has made another elsewhere.
      if (!selection?.rangeCount || openingOf(String(selection)) !== openingOf(selected)) continue;
      const shadowRoots = roots.filter((root) => "host" in root).filter((root) => root.ownerDocument === page);
      // Only a composed range reaches into a shadow root, and older browsers have none.
      const ends = selection.getComposedRanges?.({ shadowRoots })[0] ?? selection.getRangeAt(0);
      const range = page.createRange();
      range.setStart(ends.startContainer, ends.startOffset);
      range.setEnd(ends.endContainer, ends.endOffset);
      if (!range.collapsed) return range;
    }
    return undefined;
  };
}
