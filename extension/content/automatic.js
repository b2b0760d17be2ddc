// The only script that runs unasked, and only on sites that the reader has picked. It asks for a check of each page.

{
  const SETTLED_AFTER = 800;
  let timer = 0;
  let asked = "";
  const askSoon = () => {
    const page = location.href.split("#")[0] ?? "";
    if (page === asked) return;
    asked = page;
    clearTimeout(timer);
    timer = setTimeout(() => chrome.runtime.sendMessage({ type: "automatic" }).catch(() => {}), SETTLED_AFTER);
  };
  askSoon();
  navigation.addEventListener("currententrychange", askSoon);
}
