// Times the menu item's handler to the frame that shows the highlights, on each saved article.

import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS } from "../browser/support/launch.js";
import { startReader } from "../browser/support/reader.js";
import { openSavedArticles } from "../browser/support/saved.js";

/** Runs in the page. A message posted from a frame's callback arrives once that frame is drawn. */
function whenPainted() {
  return new Promise((resolve) => {
    const giveUp = Date.now() + 2000;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(Date.now());
    function look() {
      if (CSS.highlights.size > 0) port2.postMessage("");
      else if (Date.now() > giveUp) resolve(null);
      else requestAnimationFrame(look);
    }
    look();
  });
}

console.log("| Click to painted highlights | Pages | Median | 95th percentile |\n| --- | --- | --- | --- |");
for (const name of BROWSERS) {
  const reader = await startReader(name);
  const times = [];
  for await (const _ of openSavedArticles(reader)) {
    await sleep(150); // a reader clicks on a page that has finished drawing
    const [painted, clicked] = await Promise.all([reader.page.evaluate(whenPainted), reader.send("press", "menu")]);
    if (painted) times.push(painted - clicked);
    else if ((await reader.settled()).words.length > 0) times.push(Number.POSITIVE_INFINITY);
  }
  await reader.stop();
  times.sort((a, b) => a - b);
  const at = (share) => `${times[Math.floor(share * times.length)]} ms`;
  console.log(`| ${name} | ${times.length} | ${at(0.5)} | ${at(0.95)} |`);
}
