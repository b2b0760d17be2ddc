// The page as the browser draws it: through open shadow roots, and into frames of the same origin.
// A frame's nodes belong to its own window, so `instanceof` does not know them, and the capture scripts avoid it.

{
  /** A frame with a side shorter than this holds a button or a tracker, and no story. */
  const SMALLEST_FRAME_PX = 120;
  /** How pages hide text that is for screen readers alone. */
  const CLIPPED_TO_A_POINT = /^rect\(([01]px,? ?){4}\)$/;

  /** Whether an element with this computed style is drawn. Its ancestors are not considered. */
  askance.isDrawn = (style) => {
    if (style.display === "none" || style.contentVisibility === "hidden") return false;
    return !(style.position === "absolute" && CLIPPED_TO_A_POINT.test(style.clip));
  };

  /** Returns the nodes that are drawn inside an element, which are not always its own children. */
  askance.drawnChildren = (element) => {
    switch (element.localName) {
      case "slot": {
        const assigned = /** @type {HTMLSlotElement} */ (element).assignedNodes?.() ?? [];
        return assigned.length > 0 ? assigned : element.childNodes;
      }
      case "details":
        return element.hasAttribute("open") ? element.childNodes : element.querySelectorAll(":scope > summary");
      case "iframe":
      case "frame": {
        const body = /** @type {HTMLIFrameElement} */ (element).contentDocument?.body;
        return body && Math.min(element.clientWidth, element.clientHeight) >= SMALLEST_FRAME_PX ? [body] : [];
      }
      default:
        return (element.shadowRoot ?? element).childNodes;
    }
  };

  /** Returns the document, and every open shadow root and same-origin frame within it, at any depth. */
  askance.drawnRoots = () => {
    /** @type {Root[]} */
    const roots = [document];
    for (const root of roots) {
      for (const element of root.querySelectorAll("*")) {
        const inner = element.shadowRoot ?? /** @type {HTMLIFrameElement} */ (element).contentDocument;
        if (inner) roots.push(inner);
      }
    }
    return roots;
  };
}
