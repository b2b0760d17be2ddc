// Times "Check this site" from the press to the verdict, on sites of saved news pages that are served on loopback.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { BROWSERS } from "../browser/support/launch.js";
import { newsPage, SOBER } from "../browser/support/pages.js";
import { startReader, until } from "../browser/support/reader.js";
import { DATA } from "../browser/support/saved.js";

const SITES = 15;
const PAGES_PER_SITE = 8;

/** Returns the HTML of every saved article in English. */
function savedArticles() {
  return readdirSync(join(DATA, "pages")).flatMap((collection) => {
    const folder = join(DATA, "pages", collection);
    return Object.entries(JSON.parse(readFileSync(join(folder, "truth.json"))))
      .filter(([, { kind, language }]) => kind === "article" && language === "en")
      .map(([name]) => gunzipSync(readFileSync(join(folder, `${name}.html.gz`))).toString());
  });
}

/** Resolves to the milliseconds until the card shows a verdict on a site of these pages. */
async function timeSite(reader, pages) {
  const links = pages.map((page) => `<p><a href="${reader.site.publish(page)}">A headline of several words</a>`);
  reader.site.publish(links.join(""), {}, "/");
  await reader.open(newsPage(SOBER));
  await reader.check();
  const { control } = await until(
    async () => ((card) => card.control && card)(await reader.send("card", "Check this site")),
    "the button",
  );
  const pressed = performance.now();
  await reader.page.mouse.click(control.x, control.y);
  await reader.cardSays(/of \d articles read like/);
  return Math.round(performance.now() - pressed);
}

const articles = savedArticles();
const stride = Math.floor(articles.length / PAGES_PER_SITE);
for (const name of BROWSERS) {
  const reader = await startReader(name);
  try {
    const times = [];
    for (let site = 0; site < SITES; site++) {
      const pages = Array.from({ length: PAGES_PER_SITE }, (_, page) => articles[site + page * stride]);
      times.push(await timeSite(reader, pages));
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[Math.floor(SITES / 2)]} ms, from ${times[0]} to ${times.at(-1)} ms`);
  } finally {
    await reader.stop();
  }
}
