// Finds the range that the reader has selected, in the page or in one of its frames.

askance.selectedRange = (selected) => {
  /** @param {string} text */
  const opening = (text) => text.replace(/\s+/g, "").slice(0, 30).toLowerCase();
  const roots = askance.drawnRoots();
  for (const page of roots) {
    const selection = "defaultView" in page ? page.getSelection() : null;
    // A frame keeps its selection after the reader has made another elsewhere.
    if (!selection?.rangeCount || opening(String(selection)) !== opening(selected)) continue;
    const shadowRoots = roots.filter((root) => "host" in root).filter((root) => root.ownerDocument === page);
    const [ends = selection.getRangeAt(0)] = selection.getComposedRanges?.({ shadowRoots }) ?? [];
    const range = /** @type {Document} */ (page).createRange();
    range.setStart(ends.startContainer, ends.startOffset);
    range.setEnd(ends.endContainer, ends.endOffset);
    if (!range.collapsed) return range;
  }
  return undefined;
};
