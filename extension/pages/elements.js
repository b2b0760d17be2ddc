// Finds and builds elements for the settings page's scripts.

/**
 * Returns one of this page's elements, typed as an input, which most of them are.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Returns a list item with a button that takes it away.
 * @param {string} text
 * @param {string} action The name of the button's message.
 * @param {() => Promise<unknown>} remove
 */
export function removableItem(text, action, remove) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.textContent = chrome.i18n.getMessage(action);
  button.ariaLabel = `${button.textContent}: ${text}`;
  button.addEventListener("click", () => {
    // The button is about to go, so the focus moves to its heading.
    button.closest("section")?.querySelector("h2")?.focus();
    void remove();
  });
  const item = document.createElement("li");
  item.append(Object.assign(document.createElement("span"), { textContent: text }), button);
  return item;
}
