// The welcome page, the settings, automatic checks and corrections.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ALARMING, newsPage, SOBER } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";
import { listen, PROGRAM, ROOT, startAskance } from "./support/servers.js";

inEachBrowser("settings", (reader) => {
  test("installing opens the welcome page, which sees the server come up", async (context) => {
    assert.match(reader.welcome, /pages\/welcome\.html$/);
    const { port, stop } = await listen(() => {});
    await stop();
    await reader.send("setPort", port);
    context.after(() => reader.send("setPort", reader.askance.port));
    const { says } = await reader.openOwn(context, "welcome");
    for (const text of ["Askance isn't running", `askance --port ${port}`, "and nowhere else", "A calm lie"])
      await says(text);
    context.after((await startAskance(port)).stop);
    await says(`Askance is running on port ${port}`);
  });

  test("the port can be set", async (context) => {
    const other = await listen((_request, response) => response.end("Hello"));
    context.after(other.stop);
    await reader.send("setPort", other.port);
    const { act, says } = await reader.openOwn(context, "options");
    await says("Another program is using port");
    await act("fill", "#port", reader.askance.port);
    await act("click", "#save");
    await says(`Askance is running on port ${reader.askance.port}`);
    assert.deepEqual(await reader.send("stored"), { format: 1, port: reader.askance.port });
  });

  test("highlights can be limited to warnings, or left to the card", async (context) => {
    context.after(() => reader.send("forget", "highlights"));
    const { act, says } = await reader.openOwn(context, "options");
    await says("is running");
    const marksWith = async (highlights, story) => {
      await act("click", `#${highlights}`);
      await until(async () => (await reader.send("stored")).highlights === highlights, "the setting");
      await reader.open(newsPage(story));
      await reader.check();
      return (await reader.marks()).length;
    };
    assert.equal(await marksWith("warnings", SOBER), 0);
    assert.ok((await marksWith("warnings", ALARMING)) > 4);
    assert.equal(await marksWith("none", ALARMING), 0);
    await reader.click("propaganda");
    assert.deepEqual(
      (await reader.marks()).map(({ style }) => style),
      ["askance-picked"],
    );
  });

  test("a site is added only with its own permission, and can be removed", async (context) => {
    const { act, says } = await reader.openOwn(context, "options");
    await says("is running");
    for (const [typed, granted, answer] of [
      ["com", true, "Type a site's name"],
      ["news.example", false, "did not give permission"],
      [" https://WWW.News.Example/a/story ", true, "Added."],
    ]) {
      await act("agree", granted);
      await act("fill", "#site", typed);
      await act("click", "#add");
      await says(answer);
    }
    assert.deepEqual(await act("requested"), ["*://*.news.example/*"]);
    assert.deepEqual((await reader.send("stored")).sites, ["news.example"]);
    await until(async () => (await reader.send("scripts")).length === 1, "the script");
    await act("click", "#sites button");
    await until(async () => (await reader.send("scripts")).length === 0, "the script to go");
  });

  test("on a picked site a calm story gets only a badge, and a warning its card, without the focus", async () => {
    await reader.send("store", { sites: ["127.0.0.1"] });
    await until(async () => (await reader.send("scripts")).length === 1, "the script");
    await reader.open(newsPage(SOBER));
    assert.match((await reader.badgeIs("–")).title, /No warning signs/);
    assert.deepEqual([await reader.send("card"), await reader.marks()], [null, []]);
    await reader.page.evaluate((html) => {
      history.pushState({}, "", "/next-story");
      document.body.innerHTML = html;
    }, newsPage(ALARMING));
    await reader.badgeIs("!");
    assert.equal((await reader.settled()).kind, "unreliable");
    assert.equal(await reader.page.evaluate(() => document.activeElement.localName), "body");

    await reader.send("store", { sites: [] });
    await until(async () => (await reader.send("scripts")).length === 0, "the script to go");
    await reader.open(newsPage(ALARMING));
    await sleep(1200);
    assert.deepEqual([await reader.send("card"), (await reader.send("badge")).text], [null, ""]);
  });

  test("corrections are kept in the extension, exported for training, and erased", async (context) => {
    for (const [story, label] of [
      [ALARMING, "Unreliable"],
      [ALARMING, "Reliable"],
      [SOBER, "Unreliable"],
    ]) {
      await reader.open(newsPage(story));
      await reader.check();
      await reader.send("seen", "fetched");
      await reader.click("This looks wrong");
      await reader.click(label);
      await reader.cardSays(/Kept\./);
      assert.deepEqual(await reader.send("seen", "fetched"), []);
    }
    const { act, says } = await reader.openOwn(context, "options");
    await says(`${ALARMING.title} · Reliable`);
    const exported = await act("download", "#export");
    const rows = exported.trim().split("\n").map(JSON.parse);
    assert.deepEqual(
      rows.map(({ title, label }) => [title, label]),
      [
        [ALARMING.title, "reliable"],
        [SOBER.title, "unreliable"],
      ],
    );
    const { home, env } = reader.askance;
    writeFileSync(join(home, "corrections.jsonl"), exported);
    const printed = execFileSync(PROGRAM, ["train", "--adapt", "corrections.jsonl", "--out", "mine"], {
      cwd: home,
      env,
    });
    assert.match(String(printed), /Read 2 rows, and dropped 0/);

    await act("click", "#corrections button");
    await says("Kept: 1");
    await act("agree", true);
    await act("click", "#erase");
    await says("Kept: 0");
    assert.ok(!JSON.stringify(await reader.send("stored")).includes("correction"));
  });

  test("nothing is kept from a private window", async () => {
    const correction = { type: "correct", title: "", text: "Private reading", label: "reliable", url: "" };
    assert.match((await reader.send("tell", correction, { id: 1, incognito: true })).detail, /private window/);
    assert.ok(!JSON.stringify(await reader.send("stored")).includes("Private reading"));
  });

  test("what the first format stored still opens", async (context) => {
    const stored = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/formats/extension-storage-1.json")));
    await reader.send("store", { ...stored, port: reader.askance.port });
    const { says } = await reader.openOwn(context, "options");
    for (const text of ["news.example", "A made-up headline · Unreliable · 2027-01-02"]) await says(text);
  });
});
