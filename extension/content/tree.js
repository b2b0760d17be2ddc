// The page as the browser draws it: through open shadow roots, and into frames of the same origin.
// A frame's nodes belong to its own window, so instanceof does not know them.

askance.drawnChildren = (element) => {
  const SMALLEST_FRAME = 120;
  switch (element.localName) {
    case "slot": {
      const assigned = /** @type {HTMLSlotElement} */ (element).assignedNodes?.() ?? [];
      return assigned.length > 0 ? assigned : element.childNodes;
    }
    case "details":
      return element.hasAttribute("open") ? element.childNodes : element.querySelectorAll(":scope > summary");
    case "iframe":
    case "frame": {
      const inner = /** @type {HTMLIFrameElement} */ (element).contentDocument;
      const shown = inner?.body && Math.min(element.clientWidth, element.clientHeight) >= SMALLEST_FRAME;
      return shown ? [inner.body] : [];
    }
    default:
      return (element.shadowRoot ?? element).childNodes;
  }
};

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

askance.inTopWindow = (box, from) => {
  const frame = from === document ? null : from?.defaultView?.frameElement;
  if (!frame) return box;
  const { x, y } = frame.getBoundingClientRect();
  const moved = new DOMRect(box.x + x + frame.clientLeft, box.y + y + frame.clientTop, box.width, box.height);
  return askance.inTopWindow(moved, frame.ownerDocument);
};

askance.isDrawn = (style) => {
  if (style.display === "none" || style.contentVisibility === "hidden") return false;
  // Text clipped to a point is there for screen readers alone.
  return !(style.position === "absolute" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip));
};
