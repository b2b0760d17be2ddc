// Fills each element that names a message.

for (const element of document.querySelectorAll("[data-say]")) {
  element.textContent = chrome.i18n.getMessage(element.getAttribute("data-say") ?? "");
}
