// The server's own page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALARMING } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";

inEachBrowser("the server's page", (reader) => {
  const open = () => reader.page.goto(`http://127.0.0.1:${reader.askance.port}/`);

  test("says where text goes, and where the extension is", async () => {
    await open();
    const text = await reader.page.evaluate(() => document.body.textContent);
    for (const part of [
      "never leaves it",
      reader.askance.extension,
      "Load unpacked",
      "Load Temporary Add-on",
      "askance-firefox.zip",
    ]) {
      assert.ok(text.includes(part), part);
    }
  });

  for (const [example, kind] of [
    ["alarming", "unreliable"],
    ["sober", "reliable"],
  ]) {
    test(`the ${example} example is ${kind}, with highlights`, async () => {
      await open();
      await reader.page.click(`button[value=${example}]`);
      assert.equal((await reader.settled()).kind, kind);
      assert.ok((await reader.marks()).length > 4);
    });
  }

  test("it shows how far the encoder's download and the embedding have got", async (context) => {
    const steps = [
      { source: "The encoder", done: 5_000_000, total: 23_000_000, unit: "bytes" },
      { source: "The claims", done: 1024, total: 35_000, unit: "claims" },
    ];
    const { identifier } = await reader.page.evaluateOnNewDocument((steps) => {
      const realFetch = fetch;
      window.fetch = async (path, options) => {
        const response = await realFetch(path, options);
        return path === "/setup/state" ? Response.json({ ...(await response.json()), running: true, steps }) : response;
      };
    }, steps);
    context.after(() => reader.page.removeScriptToEvaluateOnNewDocument(identifier));
    await open();
    const shown = await until(() => reader.page.$eval("#steps", ({ textContent }) => textContent), "the steps");
    assert.equal(shown, "The encoder: 5 of 23 MBThe claims: 1,024 of 35,000");
    const bars = await reader.page.evaluate(() => [...document.querySelectorAll("progress")].map(({ value }) => value));
    assert.deepEqual(bars, [5_000_000, 1024]);
    assert.match(await reader.page.$eval("#meaning", ({ textContent }) => textContent), /wording already work/);
  });

  test("pasted markup stays text", async () => {
    const markup = '<img src=x onerror="window.ran = 1">';
    await open();
    await reader.page.evaluate(
      (title, text) => {
        document.getElementById("title").value = title;
        document.getElementById("text").value = text;
      },
      markup,
      `😀 ${markup}\n\n${ALARMING.paragraphs.join("\n\n")}`,
    );
    await reader.page.click("button[type=submit]");
    const card = await reader.settled();
    assert.ok(card.text.includes(markup));
    const marked = (await reader.marks()).map(({ text }) => text);
    for (const { text } of card.words) assert.ok(marked.includes(text), text);
    assert.equal(await reader.page.$("article img"), null);
  });
});
