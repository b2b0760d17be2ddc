// Times a click to the frame that shows the marks: on each saved article, and on a page of 200 headlines.
// For an article it also times the findings that follow. The argument is a folder of ratings and fact-checks for the
// server to load. If a `models` folder lies beside it, the server gets the sentence encoder too.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS } from "../browser/support/launch.js";
import { frontPage, HEADLINES } from "../browser/support/pages.js";
import { startReader } from "../browser/support/reader.js";
import { openSavedPages } from "../browser/support/saved.js";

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

const [evidence, headlineFile] = process.argv.slice(2);
const headlines = JSON.parse(readFileSync(headlineFile));

function report(name, times) {
  times.sort((a, b) => a - b);
  const at = (share) => `${times[Math.floor(share * times.length)]} ms`;
  console.log(`| ${name} | ${times.length} | ${at(0.5)} | ${at(0.95)} |`);
}

/** Returns the times from each click to the marks, and from the marks to the card's last finding. */
async function articles(reader) {
  const times = [];
  const findingTimes = [];
  for await (const _ of openSavedPages(reader, "article")) {
    await sleep(150); // a reader clicks on a page that has finished drawing
    const [painted, clicked] = await Promise.all([reader.page.evaluate(whenPainted), reader.send("press", "menu")]);
    if (painted) times.push(painted - clicked);
    else if ((await reader.settled()).words.length > 0) times.push(Number.POSITIVE_INFINITY);
    const { text } = await reader.settled();
    if (painted) findingTimes.push(Date.now() - painted);
    assert.doesNotMatch(text, /fact-checks could not be looked up/, "a failed look-up would pass for a fast one");
  }
  return { times, findingTimes };
}

async function twoHundredHeadlines(reader) {
  const times = [];
  for (let start = 0; start < headlines.length; start += 199) {
    await reader.open(frontPage([HEADLINES.alarming[0], ...headlines.slice(start, start + 199)]));
    await reader.check();
    await reader.page.evaluate(() => {
      CSS.highlights.clear();
      addEventListener("click", () => Object.assign(window, { clicked: Date.now() }), { capture: true });
    });
    await sleep(150);
    const [painted] = await Promise.all([reader.page.evaluate(whenPainted), reader.click("Check the headlines")]);
    times.push(painted - (await reader.page.evaluate(() => window.clicked)));
  }
  return times;
}

async function frontPages(reader) {
  const rows = [];
  for await (const _ of openSavedPages(reader, "front")) {
    await reader.check();
    await reader.click("Check the headlines");
    const { shown } = await reader.cardSays(/Headlines checked|No headlines|None was checked/);
    rows.push(
      shown
        .match(/checked: (\d+)\n\D*(\d+)\D*(\d+)/)
        ?.slice(1)
        .map(Number) ?? [0, 0, 0],
    );
  }
  return ["Headlines checked", "Marked unreliable", "Marked as clickbait"].map((name, column) => {
    const counts = rows.map((row) => row[column]).sort((a, b) => a - b);
    const mean = counts.reduce((sum, count) => sum + count) / rows.length;
    return `| ${name} | ${rows.length} | ${mean.toFixed(1)} | ${counts[rows.length >> 1]} | ${counts.at(-1)} |`;
  });
}

console.log("| Click to painted marks | Pages | Median | 95th percentile |\n| --- | --- | --- | --- |");
let fronts;
for (const name of BROWSERS) {
  const reader = await startReader(name);
  cpSync(evidence, join(reader.askance.home, "evidence"), { recursive: true });
  const models = join(evidence, "../models");
  if (existsSync(models)) cpSync(models, join(reader.askance.home, "models"), { recursive: true });
  const { times, findingTimes } = await articles(reader);
  report(`An article, ${name}`, times);
  report(`From its marks to its findings, ${name}`, findingTimes);
  report(`200 headlines, ${name}`, await twoHundredHeadlines(reader));
  fronts ??= await frontPages(reader);
  await reader.stop();
}
console.log(
  ["\n| On a saved front page | Pages | Mean | Median | Most |\n| --- | --- | --- | --- | --- |", ...fronts].join("\n"),
);
