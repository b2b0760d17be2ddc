// Signals and publisher ratings, beside the verdict.

import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { download, poseAs, WITH_FIXTURES } from "./support/evidence.js";
import { ALARMING, newsPage, SOBER } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";
import { listen } from "./support/servers.js";

inEachBrowser(
  "evidence",
  (reader) => {
    async function check(story) {
      await reader.open(newsPage(story));
      return reader.check();
    }

    test("a link has no address that a page could prefetch, and opens when it is pressed", async () => {
      const { links, fetchableLinks } = await check(SOBER);
      assert.deepEqual([links.length, fetchableLinks], [1, 0]);
      await reader.click("Get publisher ratings");
      const isOpened = (tab) => tab.url() === links[0];
      const tab = await until(async () => (await reader.page.browser().pages()).find(isOpened), "the link's tab");
      await tab.close();
    });

    test("with no data the card links to the server's page, whose button fetches it", async () => {
      assert.deepEqual((await check(SOBER)).links, [`http://127.0.0.1:${reader.askance.port}/#evidence`]);
      await download(reader);
      assert.match(await reader.page.$eval("#steps", ({ textContent }) => textContent), /Lin et al\.: 9 kept/);
      await reader.page.click("#weekly");
      const state = async () => (await fetch(`http://127.0.0.1:${reader.askance.port}/setup/state`)).json();
      await until(async () => (await state()).weekly, "the weekly refresh");
      assert.deepEqual((await check(SOBER)).links, []);
    });

    test("only signals with something to say show, and their passages are one click away", async () => {
      assert.doesNotMatch((await check(SOBER)).text, /Loaded words|Opinion|Paraphrase/);
      assert.doesNotMatch((await check(ALARMING)).shown, /Reliable news of this length/);
      await reader.click("Loaded words");
      await reader.cardSays(/Reliable news of this length has about \d/);
      await reader.page.keyboard.press("Tab");
      await reader.page.keyboard.press("Enter");
      const picked = (await reader.marks()).find(({ style }) => style === "askance-picked");
      assert.equal(picked.text, (await reader.send("card")).focused);
    });

    for (const [host, shown, badge] of [
      ["daily-alarm.com", /Publisher\n[\s\S]*Daily<\/b> Alarm: deprecated as a source\nWikipedia/, "!"],
      ["mock-gazette.com", /Satire\nMedia Bias\/Fact Check\nmock-gazette.com · 2026-08-01/, "!"],
      ["split-opinion.org", /The lists disagree/, "!"],
      ["steady-herald.com", /Publisher ratings \(3\)\nCheck this site/, "–"],
      ["unheard-of.net", /unheard-of.net is not rated/, "–"],
    ]) {
      test(`the publisher ${host}`, async (context) => {
        await poseAs(reader, context, `https://${host}/2026/a-story-about-the-council`);
        const card = await check(SOBER);
        assert.equal(card.kind, "reliable");
        assert.match(card.shown, shown);
        assert.ok(!card.tags.includes("b") && card.links.every((link) => link.startsWith("https://")));
        await reader.badgeIs(badge);
      });
    }

    test("the reader's language model never holds up the verdict, and its answer stays text", async (context) => {
      let release;
      const model = await listen((request, response) => {
        if (request.url.startsWith("/api/")) return response.writeHead(404).end();
        const content = JSON.stringify({ reason: "<img src=x> It warns.", answer: true, quote: "" });
        release = () => response.end(JSON.stringify({ choices: [{ message: { content } }] }));
      });
      const file = join(reader.askance.home, "signals.toml");
      const llm = `[llm]\nurl = "http://127.0.0.1:${model.port}/v1"\nmodel = "small"`;
      writeFileSync(file, `${llm}\n[[signal]]\nname = "Fear"\nquestion = "Does it frighten?"`);
      context.after(() => Promise.all([model.stop(), rmSync(file)]));
      assert.equal((await check(ALARMING)).kind, "unreliable");
      await reader.cardSays(/Asking your language model/);
      (await until(() => release, "the question"))();
      await reader.click("Fear");
      assert.ok(!(await reader.cardSays(/says yes\. <img src=x> It warns/)).tags.includes("img"));
      assert.ok(reader.outside.requests.every((request) => !/example|herald|alarm/.test(request)));
    });

    test("a language model that gives no answer is shown as a failure, and not as a yes or a no", async (context) => {
      const model = await listen((_request, response) => response.writeHead(500).end());
      const file = join(reader.askance.home, "signals.toml");
      const llm = `[llm]\nurl = "http://127.0.0.1:${model.port}/v1"\nmodel = "small"`;
      writeFileSync(file, `${llm}\n[[signal]]\nname = "Fear"\nquestion = "Does it frighten?"`);
      context.after(() => Promise.all([model.stop(), rmSync(file)]));
      await check(SOBER);
      assert.doesNotMatch((await reader.cardSays(/Fear: could not be checked\n\w/)).text, /said no|^Fear$/m);
    });

    test("a broken signals.toml is shown as a failure, with its cause", async (context) => {
      const file = join(reader.askance.home, "signals.toml");
      writeFileSync(file, "[[signal");
      context.after(() => rmSync(file));
      assert.match((await check(SOBER)).shown, /Your signals: could not be checked\n.*signals\.toml/);
    });

    test("a copy of a story on another site gets its first publisher's ratings", async (context) => {
      await poseAs(reader, context, "https://unheard-of.net/2026/a-story-about-the-council");
      await reader.open(newsPage(SOBER, { head: '<link rel="canonical" href="https://daily-alarm.com/2026/story">' }));
      assert.match((await reader.check()).shown, /Alarm: deprecated as a source/);
      await reader.badgeIs("!");
    });

    test("a damaged list is named on the card and on the server's page", async () => {
      const folder = join(reader.askance.home, "evidence");
      const file = readdirSync(folder, { recursive: true }).find((name) => /ratings.*\.sqlite/.test(name));
      writeFileSync(join(folder, file), "This is no database.");
      const state = await (await fetch(`http://127.0.0.1:${reader.askance.port}/setup/state`)).json();
      const [sentence] = state.data.damaged;
      assert.ok(sentence && (await check(SOBER)).shown.includes(sentence));
      await reader.page.goto(`http://127.0.0.1:${reader.askance.port}/`);
      await until(
        async () =>
          (
            await reader.page.evaluate(() => document.querySelector("#damaged:not([hidden])")?.textContent ?? "")
          ).includes(sentence),
        sentence,
      );
    });
  },
  WITH_FIXTURES,
);
