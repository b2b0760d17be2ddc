// axe-core on the card and our pages, and the card by keyboard alone.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { assertClean } from "./support/audit.js";
import { download, FALSE_CLAIM, poseAs, WITH_FIXTURES } from "./support/evidence.js";
import { ALARMING, frontPage, newsPage, SOBER } from "./support/pages.js";
import { inEachBrowser } from "./support/reader.js";

inEachBrowser(
  "accessibility",
  (reader) => {
    before(() => download(reader));
    const FULLEST = newsPage({ ...ALARMING, paragraphs: [...ALARMING.paragraphs, FALSE_CLAIM] });

    test("the fullest card, an all-clear, the headlines and a failure pass axe", async (context) => {
      await poseAs(reader, context, "https://daily-alarm.com/2026/a-story-about-the-elite");
      for (const [html, press, says] of [
        [FULLEST, "This looks wrong", /really/],
        [newsPage(SOBER), "More ratings", /Quality/],
        [frontPage(), "Check the headlines", /Headlines checked/],
      ]) {
        await reader.open(html);
        await reader.check();
        await reader.click(press);
        await reader.cardSays(says);
        assertClean(await reader.send("audit"), "button-name");
      }
      await reader.send("setPort", reader.site.port);
      await reader.open(FULLEST);
      assert.equal((await reader.check()).kind, "failure");
      assertClean(await reader.send("audit"), "button-name");
    });

    for (const name of ["welcome", "options", "unreadable"]) {
      test(`the ${name} page passes axe`, async (context) => {
        const { act, says } = await reader.openOwn(context, name);
        await says(name === "unreadable" ? "add-on stores" : "is running");
        assertClean(await act("audit"), "document-title");
      });
    }

    test("the server's page passes axe, with a result on it", async () => {
      await download(reader);
      await reader.page.click("button[value=alarming]");
      await reader.settled();
      assertClean(await reader.send("audit"), "label");
    });

    test("Tab reaches every control in the card, and Escape gives the focus back", async () => {
      await reader.open(FULLEST);
      await reader.page.focus("nav a");
      await reader.check();
      const reached = [];
      while (reached.at(-1) !== "This looks wrong" && reached.length < 40) {
        await reader.page.keyboard.press("Tab");
        reached.push((await reader.send("card")).focused);
      }
      for (const text of ["×", FALSE_CLAIM, "propaganda", "Loaded words", "Check the headlines on this page"]) {
        assert.ok(reached.includes(text), text);
      }
      await reader.page.keyboard.press("Enter");
      assert.equal((await reader.send("card")).focused, "Reliable");
      await reader.page.keyboard.press("Escape");
      assert.equal(await reader.page.evaluate(() => document.activeElement.textContent), "Home");
    });

    const skip = reader.name === "firefox" && "Firefox's driver shows no accessibility tree, and cannot force colours";
    test("a screen reader gets the verdict as a status, and forced colours keep the card's edges", {
      skip,
    }, async () => {
      await reader.open(newsPage(ALARMING));
      const session = await reader.page.createCDPSession();
      const features = [
        { name: "forced-colors", value: "active" },
        { name: "prefers-reduced-motion", value: "reduce" },
      ];
      await session.send("Emulation.setEmulatedMedia", { features });
      const { look } = await reader.check();
      assert.deepEqual([look.color, look.backgroundColor], ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
      const flat = (node) => [`${node.role}: ${node.name}`, ...(node.children ?? []).flatMap(flat)];
      const tree = flat(await reader.page.accessibility.snapshot({ interestingOnly: false })).join("\n");
      assert.match(
        tree,
        /status: \n(.*\n)?heading: Reads like unreliable sources\n[\s\S]*StaticText: The writing resembles/,
      );
      assert.equal(await reader.page.evaluate(() => document.getAnimations().length), 0);
    });
  },
  WITH_FIXTURES,
);
