// "Check the headlines on this page".

import assert from "node:assert/strict";
import { test } from "node:test";
import { frontPage, HEADLINES, teaser } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";

const FRENCH = [
  "Le conseil municipal vote le budget après une longue nuit de débats",
  "Les prix du pain augmentent encore dans toutes les régions",
  "Grève des trains : ce qui vous attend pour le week-end",
  "Football : victoire surprise des Bleus en finale",
  "Une tempête prive des milliers de foyers d'électricité",
  "Pourquoi les abeilles disparaissent de nos campagnes",
];

inEachBrowser("headlines", (reader) => {
  async function checkHeadlines(html, count) {
    await reader.open(html);
    await reader.check();
    await reader.send("seen", "fetched");
    await reader.click("Check the headlines");
    return reader.cardSays(new RegExp(`Headlines checked: ${count}\\n`));
  }
  const marked = async () => Object.fromEntries((await reader.marks()).map(({ text, style }) => [text, style]));
  const calls = async () => (await reader.send("seen", "fetched")).filter((url) => url.endsWith("/v1/headlines"));

  test("one call marks the flagged ones, tells clickbait apart, and leaves out menus, footers and prose", async () => {
    const card = await checkHeadlines(frontPage(), 6);
    assert.match(card.shown, /unreliable sources: 2\. Marked as clickbait: 1\. No mark is not a pass/);
    assert.deepEqual(await marked(), {
      [HEADLINES.alarming[0]]: "askance-unreliable",
      [HEADLINES.alarming[1]]: "askance-unreliable",
      [HEADLINES.bait[0]]: "askance-bait",
    });
    assert.equal((await calls()).length, 1);
    await reader.badgeIs("2");
  });

  test("a mark gives its words on hover and on focus, and the card leads to its link", async () => {
    await checkHeadlines(frontPage(), 6);
    const { box } = (await reader.marks()).find(({ style }) => style === "askance-bait");
    await reader.page.mouse.move(box.x + 20, box.y + 10);
    await until(async () => /clickbait.*Words: “.*“You”/.test((await reader.send("card")).tip), "the words");
    await reader.click("BREAKING");
    assert.match(await reader.page.evaluate(() => document.activeElement.textContent), /BREAKING/);
    await reader.page.keyboard.press("Tab");
    await until(async () => /unreliable sources\. Words: .*“BOOM”/.test((await reader.send("card")).tip), "the next");
  });

  test("links that load later are checked, each once, and a reused element loses its mark", async () => {
    await checkHeadlines(frontPage(HEADLINES.sober), 3);
    assert.deepEqual(await marked(), {});
    const more = [...HEADLINES.alarming, HEADLINES.sober[0]].map(teaser).join("");
    await reader.page.evaluate(
      (html) => document.getElementById("stories").insertAdjacentHTML("beforeend", html),
      more,
    );
    await reader.cardSays(/Headlines checked: 5\n/);
    assert.deepEqual(Object.keys(await marked()), HEADLINES.alarming);
    await reader.page.evaluate((text) => {
      document.querySelectorAll("h2")[3].firstChild.data = text;
    }, HEADLINES.sober[1]);
    await until(async () => (await reader.marks()).length === 1, "the mark to go");
    assert.equal((await calls()).length, 2);
    await reader.page.keyboard.press("Escape");
    assert.deepEqual(await reader.marks(), []);
  });

  test("an aggregator's bare links and a search page's results count", async () => {
    const rows = `<table><tr><td><span class="titleline"><a href="https://a.test/1">${HEADLINES.alarming[0]}</a>
      (<a href="/from">a.test</a>)</span><td><a href="/item">12 comments</a></table>`;
    const result = `<div><a href="https://b.test/2"><h3>${HEADLINES.alarming[1]}</h3><cite>b.test › news</cite></a></div>`;
    const overlay = `<div><h3>${HEADLINES.bait[0]}</h3><a href="/3" aria-label="Read"></a></div>`;
    await checkHeadlines(`<!doctype html><title>Links</title>${rows}${result}${overlay}`, 3);
    assert.deepEqual(Object.keys(await marked()), [...HEADLINES.alarming, ...HEADLINES.bait]);
  });

  test("the headline is picked out from the byline, label, time and summary around it", async () => {
    const teasers = [
      (headline) => `<div>By Alice Example and Robert Sample</div><div>${headline}</div>`,
      (headline) => `<p>Updated about 2 hours ago</p><p>${headline}</p>`,
      (headline) => `<span>Published 4 March 2026, 10:05</span> <span>${headline}</span>`,
      (headline) => `35 minutes ago<br>${headline}`,
      (headline) => `<div>Alice Example, chief political correspondent</div>${headline}`,
      (headline) =>
        `<div>World news and politics</div><div>${headline}</div><p>A longer line that tells the reader what the story is about, and then some more.</p>`,
      (headline) => `<h3><span class="card__kicker">The big weekend read from our own desk</span> ${headline}</h3>`,
      (headline) => `<h3><div>Money and the markets</div><span>${headline}</span></h3>`,
      (headline) => `<h5>More from our series on the year in the city</h5><h2>${headline}</h2>`,
      (headline) => `<span>Health and family life</span><span>${headline}</span>`,
      (headline) => `<small>What we are all talking about this week</small> <span>${headline}</span>`,
      (headline) => `<div hidden>This line is never drawn for any reader at all</div><div>${headline}</div>`,
      (headline) => `<h2>${headline.replace("They ", "They <br>").replace("TRUTH", "<span>TRUTH</span>")}</h2>`,
    ];
    const headlines = teasers.map((_, index) => `${HEADLINES.alarming[0]} Part ${index}`);
    const links = teasers.map((inner, index) => `<li><a href="/${index}">${inner(headlines[index])}</a></li>`);
    const author = '<li><a href="/authors">By Alice Example and Robert Sample</a></li>';
    await checkHeadlines(`<!doctype html><title>Teasers</title><ul>${links.join("")}${author}</ul>`, teasers.length);
    assert.deepEqual(Object.keys(await marked()), headlines);
  });

  for (const language of ["fr", "en", ""]) {
    test(`on a French page whose lang is "${language}", none is checked, and the card says why`, async () => {
      await reader.open(frontPage([...FRENCH, HEADLINES.alarming[0]]).replace('lang="en"', `lang="${language}"`));
      await reader.check();
      await reader.click("Check the headlines");
      assert.match((await reader.cardSays(/headlines don't look like English/)).shown, /None was checked/);
      assert.deepEqual(await marked(), {});
      await reader.badgeIs("");
    });
  }

  test("an English page with a few foreign headlines is checked, without them", async () => {
    await checkHeadlines(frontPage([...Object.values(HEADLINES).flat(), ...FRENCH.slice(0, 2)]), 6);
    assert.equal((await reader.marks()).length, 3);
  });
});
