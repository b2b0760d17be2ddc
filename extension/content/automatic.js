// The only script that runs without a click, and only on sites that the reader has picked for automatic checks.

{
  /** How long a page is given to draw its story. */
  const SETTLE_MS = 800;
  let timer = 0;
  let lastAddress = "";

  /** Asks the background script for a check, unless only the address's fragment has changed since the last. */
  const requestCheck = () => {
    const [address = ""] = location.href.split("#");
    if (address === lastAddress) return;
    lastAddress = address;
    clearTimeout(timer);
    timer = setTimeout(() => chrome.runtime.sendMessage({ type: "automatic" }).catch(() => {}), SETTLE_MS);
  };

  requestCheck();
  navigation.addEventListener("currententrychange", requestCheck);
}
