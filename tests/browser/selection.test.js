// "Check selected text".

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALARMING, newsPage, SOBER, squeezed } from "./support/pages.js";
import { inEachBrowser } from "./support/reader.js";

/** Runs in the page. Selects from inside the first paragraph to inside the last, and returns what a menu would get. */
function select(selector, from, short) {
  const paragraphs = (document.querySelector("#host")?.shadowRoot ?? document).querySelectorAll(selector);
  const [first, last] = [paragraphs[0].firstChild, paragraphs[paragraphs.length - 1].firstChild];
  getSelection().setBaseAndExtent(first, from, last, last.length - short);
  return String(getSelection());
}

inEachBrowser("a selection", (reader) => {
  const comment = `<div id="comment">${ALARMING.paragraphs.map((text) => `<p>${text}</p>`).join("")}</div>`;
  const check = (selectionText) => reader.check("menu", { menuItemId: "checkSelection", selectionText });

  async function assertScoredAlone(selected, frame) {
    const card = await check(selected);
    const reply = await reader.send("reply");
    assert.equal(squeezed(reply.text), squeezed(selected));
    assert.deepEqual([card.kind, card.shown.includes("The selected text")], ["unreliable", true]);
    const texts = (items) => items.map(({ text }) => squeezed(text)).sort();
    assert.ok(reply.highlights.length > 4);
    assert.deepEqual(texts(await reader.marks(frame)), texts(reply.highlights));
  }

  test("just that text is scored, and marked inside itself", async () => {
    await reader.open(newsPage(SOBER, { after: comment }));
    await assertScoredAlone(await reader.page.evaluate(select, "#comment p", 4, 9));
    assert.deepEqual(new Set((await reader.marks()).map(({ within }) => within)), new Set(["comment"]));
  });

  test("it works in a frame and in a shadow tree, on a page with no article", async () => {
    await reader.open(`<iframe width="700" height="600" src="${reader.site.publish(comment)}"></iframe>`);
    const frame = reader.page.frames()[1];
    await assertScoredAlone(await frame.evaluate(select, "p", 4, 9), frame);
    await reader.open(`<div id="host"><template shadowrootmode="open">${comment}</template></div>`);
    await assertScoredAlone(await reader.page.evaluate(select, "p", 4, 9));
  });

  test("where the page's selection is out of reach, the browser's copy is scored", async () => {
    await reader.open(newsPage(SOBER));
    assert.equal((await check(ALARMING.paragraphs.join(" "))).kind, "unreliable");
    assert.deepEqual(await reader.marks(), []);
  });
});
