// The kind of page, its age, a page that poses as an outlet, and the sites that a story cites.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { assertClean } from "./support/audit.js";
import { checkAutomatically, download, poseAs, saying, WITH_FIXTURES } from "./support/evidence.js";
import { newsPage, SOBER } from "./support/pages.js";
import { inEachBrowser } from "./support/reader.js";

const SCAM = {
  title: "Television presenter reveals the trading platform that banks want to keep quiet",
  paragraphs: [
    "The presenter said on Tuesday that an automated trading platform had doubled his savings in a month, and that " +
      "anyone in the country could do the same from home with no experience.",
    "You can earn guaranteed returns of 30% a week with no risk, and withdraw your profits at any time.",
    "A minimum deposit of just $250 is all that you need. Only 12 places are left, so register now using the link below.",
  ],
};
const CHAIN_MESSAGE =
  "URGENT! From tomorrow WhatsApp will charge for every message. This is not a joke. " +
  "Forward this message to 10 of your contacts or your account will be deleted.";

inEachBrowser(
  "findings about the page",
  (reader) => {
    before(() => download(reader));

    async function check(story, parts) {
      await reader.open(newsPage(story, parts));
      return reader.check();
    }

    const painted = async (name) =>
      (await reader.marks()).filter(({ style }) => style === `askance-${name}`).map(({ text }) => text);

    test("a scam leads the card whatever its style, with its words marked", async () => {
      const card = await check(SCAM);
      assert.deepEqual([card.kind, card.label], ["warning", "Reads like a scam"]);
      assert.doesNotMatch(card.text, /No warning signs/);
      assert.match((await painted("ploy")).join("\n"), /guaranteed returns/);
      assert.match((await reader.badgeIs("!")).title, /scam/);
      assertClean(await reader.send("audit"), "button-name");
    });

    test("an automatic check opens its card for a scam", async (context) => {
      await checkAutomatically(reader, context);
      await reader.open(newsPage(SCAM));
      assert.equal((await reader.settled()).label, "Reads like a scam");
      await reader.badgeIs("!");
    });

    test("a chain message that is too short for a verdict is still a warning", async () => {
      await reader.open(newsPage(SOBER));
      const card = await reader.check("menu", { menuItemId: "checkSelection", selectionText: CHAIN_MESSAGE });
      assert.equal(card.label, "Reads like a chain message");
      await reader.badgeIs("!");
    });

    test("a press release is named in place of an all-clear, and is no warning", async () => {
      const [first, ...others] = SOBER.paragraphs;
      const card = await check({ ...SOBER, paragraphs: [`LEEDS, March 3 /PRNewswire/ -- ${first}`, ...others] });
      assert.deepEqual([card.kind, card.label], ["note", "Press release"]);
      assert.match((await painted("sign")).join("\n"), /PRNewswire/);
      await reader.badgeIs("–");
    });

    test("opinion and age, from the page's structured data, are notes under the verdict", async () => {
      const data = { "@type": "OpinionNewsArticle", datePublished: "2019-05-06T08:00:00Z" };
      const card = await check(SOBER, { head: `<script type="application/ld+json">${JSON.stringify(data)}</script>` });
      assert.equal(card.kind, "reliable");
      assert.match(card.shown, /^Opinion$/m);
      assert.match(card.shown, /An old story\n.*2019/);
    });

    test("a page that poses as an outlet is headed so, once", async (context) => {
      await poseAs(reader, context, "https://steady-hera1d.com/2026/a-story-about-the-council");
      const card = await check(SOBER);
      assert.deepEqual([card.kind, card.label], ["warning", "This may be an impostor"]);
      assert.equal(card.text.match(/steady-herald.com/g).length, 1);
      assert.doesNotMatch(card.text, /neither good nor bad/);
      await reader.badgeIs("!");
    });

    test("links to a low-rated site are marked and noted, and the card never links to it", async () => {
      const card = await check(
        saying(`The plan was first reported in <a href="https://daily-alarm.com/plan">an earlier story</a>, and the
          council's own figures were later confirmed by <a href="https://steady-herald.com/plan">a newspaper</a>.`),
      );
      assert.equal(card.kind, "reliable");
      assert.match(card.shown, /Sites that it cites\n.*\b1 of .*\b2\b/);
      assert.deepEqual(await painted("source"), ["an earlier story"]);
      await reader.badgeIs("–");
      await reader.click("Each site's ratings");
      const opened = await reader.cardSays(/daily-alarm.com\nan earlier story\n[\s\S]*steady-herald.com/);
      assert.ok(opened.links.every((link) => !link.endsWith("/plan")));
      assertClean(await reader.send("audit"), "aria-command-name");
    });
  },
  WITH_FIXTURES,
);
