// The path from the menu item to the card and the highlights.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALARMING, newsPage, rewritten, SOBER, squeezed } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";

inEachBrowser("checking an article", (reader) => {
  async function assertMarksMatchReply() {
    const reply = await reader.send("reply");
    const texts = (items) => items.map(({ text }) => squeezed(text)).sort();
    assert.ok(reply.highlights.length > 4);
    assert.deepEqual(texts(await reader.marks()), texts(reply.highlights));
    return reply;
  }

  test("each context has one menu item, and a shortcut is set", async () => {
    const [item, forSelection, ...others] = await until(
      async () => ((all) => all.length > 1 && all)(await reader.send("seen", "menus")),
      "the menu",
    );
    assert.deepEqual([item.title, forSelection.title, others], ["Check this article", "Check selected text", []]);
    for (const context of ["page", "link", "image"]) assert.ok(item.contexts.includes(context));
    assert.deepEqual([item.contexts.includes("selection"), forSelection.contexts], [false, ["selection"]]);
    const action = (await reader.send("shortcuts")).find(({ name }) => name === "_execute_action");
    assert.match(action.shortcut, /K$/);
  });

  test("a warning shows its meaning, the headline, the word count and the words in place", async () => {
    await reader.open(newsPage(ALARMING));
    const card = await reader.check();
    const reply = await assertMarksMatchReply();
    assert.equal(card.label, "Reads like unreliable sources");
    for (const part of ["Honest opinion writing", ALARMING.title, `${reply.words} words`])
      assert.ok(card.text.includes(part), part);
    assert.doesNotMatch(card.text, /%|\bfake\b/i);
    assert.ok(card.words.length > 4 && card.words.length <= 12);
    const marks = await reader.marks();
    assert.deepEqual(new Set(marks.map(({ within }) => within)), new Set(["headline", "story"]));
    assert.ok(new Set(marks.map(({ style }) => style)).size > 1, "strength shows in the style");
  });

  test("the toolbar button gives the other verdict, and says that facts were not checked", async () => {
    await reader.open(newsPage(SOBER));
    const card = await reader.check("toolbar");
    assert.equal(card.label, "No warning signs in the writing");
    assert.match(card.text, /facts were not checked/);
    await assertMarksMatchReply();
    assert.ok((await reader.marks()).some(({ style }) => style.startsWith("askance-reliable")));
  });

  test("over a link in a frame, the open page is what is checked", async () => {
    const linkUrl = reader.site.publish(newsPage(ALARMING));
    await reader.open(newsPage(SOBER));
    const card = await reader.check("menu", { linkUrl, srcUrl: linkUrl, frameId: 7 });
    assert.ok(card.text.includes(SOBER.title));
  });

  test("highlights stay on their words across emoji, odd spaces, line breaks and inline tags", async () => {
    const awkward = (text) =>
      text
        .replace(/^The /, "😀👩‍👩‍👧 𝒳 The\u0001\u0085 \n\t ")
        .replace("mainstream media", "main<b>stream</b><br><a href='/x'>media</a>")
        .replace("corrupt", "cor&shy;<span hidden></span>rupt")
        .replaceAll(" the ", "&nbsp;the\u2009&#x1F30D; ")
        .replace("propaganda", "<!-- 5 --><em>propa</em><wbr>ganda");
    await reader.open(newsPage(rewritten(ALARMING, awkward)));
    await reader.check();
    const reply = await assertMarksMatchReply();
    for (const word of ["mainstream media", "propaganda"])
      assert.ok(
        reply.highlights.some(({ text }) => text.includes(word)),
        word,
      );
  });

  test("the page's nodes are untouched, and Escape removes everything", async () => {
    await reader.open(newsPage(ALARMING));
    const pageSource = () =>
      reader.page.evaluate(() => document.documentElement.outerHTML + document.adoptedStyleSheets.length);
    const original = await pageSource();
    await reader.page.evaluate(() => {
      window.changes = 0;
      const everything = { subtree: true, childList: true, characterData: true, attributes: true };
      new MutationObserver(() => window.changes++).observe(document.body, everything);
    });
    await reader.check();
    assert.equal((await reader.check()).count, 1, "a second check replaces the first");
    await reader.page.keyboard.press("Escape");
    assert.equal(await reader.send("card"), null);
    assert.deepEqual(await reader.marks(), []);
    assert.equal(await pageSource(), original);
    assert.equal(await reader.page.evaluate(() => window.changes), 0);
  });

  test("picking a word scrolls to it", async () => {
    await reader.open(newsPage(ALARMING, { head: "<style>#story p { margin-top: 900px }</style>" }));
    const word = (await reader.check()).words.find(({ text }) => text.includes("propaganda"));
    await reader.page.mouse.click(word.x, word.y);
    const { text, box } = (await reader.marks()).find(({ style }) => style === "askance-picked");
    assert.equal(text, word.text);
    assert.ok(box.top > 0 && box.bottom < 800 && (await reader.page.evaluate(() => scrollY)) > 900);
  });

  test("a reason shows on hover in the page, and on focus in the card", async () => {
    await reader.open(newsPage(ALARMING));
    await reader.check();
    const { box } = (await reader.marks()).find(({ text }) => text.includes("corrupt"));
    await reader.page.mouse.move(box.x + 5, box.y + 5);
    await until(async () => /common in unreliable sources/.test((await reader.send("card")).tip), "the reason");
    await reader.page.mouse.move(5, 700);
    await until(async () => !(await reader.send("card")).tip, "the reason to go");
    for (const _stop of ["Close", "the note on opinion", "the first word"]) await reader.page.keyboard.press("Tab");
    assert.match((await reader.send("card")).tip, /common in unreliable sources/);
  });

  test("hostile styles and a strict content policy change nothing in the card", async () => {
    await reader.open(newsPage(ALARMING));
    const { look } = await reader.check();
    const hostile = `<style>html { font-size: 40px; transform: scale(1) } html > div, section, [popover] {
      display: none !important; opacity: 0 !important; color: red !important; font-size: 50px !important }</style>`;
    await reader.open(newsPage(ALARMING, { head: hostile }));
    assert.deepEqual((await reader.check()).look, look);
    await reader.open(newsPage(ALARMING), { "Content-Security-Policy": "default-src 'none'" });
    assert.deepEqual((await reader.check()).look, look);
  });

  test("highlights are really painted, under a strict content policy too", async () => {
    await reader.open(newsPage(ALARMING), { "Content-Security-Policy": "default-src 'none'" });
    await reader.check();
    const { box } = (await reader.marks()).find(({ text }) => text.includes("mainstream"));
    const picture = () => reader.page.screenshot({ clip: box, encoding: "base64" });
    const marked = await picture();
    await reader.page.keyboard.press("Escape");
    assert.notEqual(await picture(), marked);
  });

  test("a long article says how much was read", async () => {
    const paragraphs = Array.from({ length: 80 }, (_, day) => `On day ${day} of the talks, ${SOBER.paragraphs[3]}`);
    await reader.open(newsPage({ title: SOBER.title, paragraphs }));
    assert.match((await reader.check()).text, /Read 2,000 of [\d,]+ words/);
  });

  test("a log-in page gets no verdict and no marks", async () => {
    await reader.open(
      "<title>Log in</title><h1>Log in</h1><form><label>Email <input></label><button>Go</button></form>",
    );
    const card = await reader.check();
    assert.deepEqual([card.kind, card.label], ["none", "This doesn't look like an article"]);
    assert.deepEqual(await reader.marks(), []);
  });

  test("client-side navigation clears the marks, and a jump to a footnote does not", async () => {
    await reader.open(newsPage(ALARMING));
    await reader.check();
    await reader.page.evaluate(() => history.replaceState({}, "", "#footer"));
    assert.ok((await reader.marks()).length > 0);
    await reader.page.evaluate(() => history.pushState({}, "", "/next-story"));
    await until(async () => !(await reader.send("card")), "the card to go");
    assert.deepEqual(await reader.marks(), []);
  });
});
