// What the settings page's scripts share.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * A list item with a button that takes it away.
 * @param {string} text
 * @param {string} action The message for the button.
 * @param {() => Promise<unknown>} remove
 */
export function removable(text, action, remove) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.textContent = chrome.i18n.getMessage(action);
  button.ariaLabel = `${button.textContent}: ${text}`;
  button.addEventListener("click", () => {
    button.closest("section")?.querySelector("h2")?.focus();
    void remove();
  });
  const item = document.createElement("li");
  item.append(Object.assign(document.createElement("span"), { textContent: text }), button);
  return item;
}
