// Fact-checks and myths on the card: who asserts a claim, and a short text that is looked up as one.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertClean } from "./support/audit.js";
import { checkAutomatically, download, FALSE_CLAIM, MYTH, poseAs, saying, WITH_FIXTURES } from "./support/evidence.js";
import { newsPage, SOBER } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";

const PIGEONS = "Pigeons were replaced by surveillance drones in 1987.";
const UNCHECKED = "Did the Oakhurst library really sell its zeppelin collection?";

inEachBrowser(
  "claims",
  (reader) => {
    before(() => download(reader));

    async function check(sentence) {
      await reader.open(newsPage(saying(sentence)));
      return reader.check();
    }

    async function ask(selectionText) {
      await reader.open(newsPage(SOBER));
      return reader.check("menu", { menuItemId: "checkSelection", selectionText });
    }

    const paintedClaims = async () =>
      (await reader.marks()).filter(({ style }) => style === "askance-claim").map(({ text }) => text);

    test("a calm story that asserts a false claim is headed by it, and all that is quoted stays text", async () => {
      const card = await check(FALSE_CLAIM);
      assert.deepEqual([card.kind, card.label], ["warning", "Seems to repeat a claim rated false or misleading"]);
      assert.ok(card.shown.includes(`It says\n${FALSE_CLAIM}\nThe checked claim\n“${FALSE_CLAIM}”`));
      assert.match(card.shown, /Rated: False <b>indeed<\/b>\nExample <img src=x.*\n2026-03-04/);
      assert.doesNotMatch(card.text, /No warning signs/);
      assert.deepEqual(card.links, ["https://checker.example/seawater"]);
      assert.ok(!card.tags.includes("img") && !card.tags.includes("b"));
      assert.deepEqual(await paintedClaims(), [FALSE_CLAIM]);
      assert.match((await reader.badgeIs("!")).title, /Seems to repeat/);
    });

    test("what is known of a myth is Askance's, and the checker is only further reading", async () => {
      const card = await check(MYTH);
      assert.equal(card.label, "Seems to repeat a known myth");
      assert.match(card.shown, /in Askance's own words\n.+\nFurther reading: a related fact-check by \w/);
      assert.doesNotMatch(card.text, /Rated:/);
      await reader.badgeIs("!");
      assertClean(await reader.send("audit"), "aria-command-name");
    });

    test("a debunk is neither a warning nor a comfort", async () => {
      const card = await check(
        "It is not true that drinking seawater every morning reverses baldness within eleven days.",
      );
      assert.equal(card.kind, "reliable");
      assert.match(card.shown, /Discusses a claim checked by Example/);
      assert.deepEqual(await paintedClaims(), []);
      await reader.badgeIs("–");
      await reader.click("Discusses a claim");
      await reader.cardSays(/It may deny the claim, so compare the two\nIt is not true/);
      assertClean(await reader.send("audit"), "button-name");
    });

    for (const [what, sentence] of [
      ["a claim that is only mentioned", "Does drinking seawater every morning reverse baldness within eleven days?"],
      ["a claim rated true", "The harbour tunnel cost 412 million pounds and opened three years late."],
    ]) {
      test(`${what} is folded away`, async () => {
        const card = await check(sentence);
        assert.equal(card.kind, "reliable");
        assert.ok(card.shown.includes("Related fact-checks (1)") && !card.shown.includes("Rated:"));
        await reader.badgeIs("–");
      });
    }

    test("a script's address is no link", async () => {
      const card = await check(PIGEONS);
      assert.deepEqual([card.shown.includes("Table Checks"), card.links], [true, []]);
    });

    test("an automatic check looks the evidence up once, and opens its card for a false claim", async (context) => {
      const relay = await poseAs(reader, context, "https://unheard-of.net/2026/a-story-about-the-council");
      await checkAutomatically(reader, context);
      await reader.open(newsPage(saying(FALSE_CLAIM)));
      await reader.badgeIs("!");
      assert.match((await reader.settled()).shown, /Rated: False/);
      assert.deepEqual((await reader.send("reply")).fact_checks, []);
      assert.equal(relay.requests.filter((request) => request === "POST /v1/evidence").length, 1);
    });

    test("a short post that asserts a false claim is warned of, and the merely nearest are folded", async () => {
      const card = await ask(PIGEONS);
      assert.match(card.label, /^Seems to repeat/);
      assert.equal(card.shown.match(/The checked claim|The myth/g).length, 1);
      assert.doesNotMatch(card.text, /Too little to judge/);
      await reader.badgeIs("!");
    });

    test("a question gets its answer with no click, and no warning", async () => {
      const card = await ask("Do vaccines cause autism?");
      assert.equal(card.label, "Seems to be about a checked claim");
      assert.match(card.shown, /The myth\n“Vaccines cause autism.”\nWhat is known/);
      assert.equal((await reader.send("badge")).text, "");
    });

    test("with no match it says how many were searched, and the nearest never warn", async () => {
      const card = await ask("My neighbour's parrot drinks seawater with its breakfast.");
      assert.deepEqual([card.kind, card.label], ["none", "No matching fact-check"]);
      assert.match(card.shown, /searched \d{3} fact-checks[\s\S]*perhaps unrelated\n[\s\S]*“Drinking seawater/);
      assert.equal((await reader.send("badge")).text, "");
      assertClean(await reader.send("audit"), "button-name");
    });

    test("the search of Google shows its words, and reaches out only when it is pressed", async () => {
      const toGoogle = () => reader.outside.requests.filter((request) => request.includes("toolbox.google.com"));
      const card = await ask(UNCHECKED);
      assert.ok(card.shown.includes("Explorer for “Oakhurst library zeppelin collection”"));
      assert.ok(card.links.every((link) => !link.includes("google")));
      const { control } = await reader.send("card", "Search Google");
      await reader.page.mouse.move(control.x, control.y);
      await sleep(500); // a browser may connect ahead once a link is hovered over
      assert.deepEqual(toGoogle(), []);

      await reader.click("Search Google");
      await until(() => toGoogle().length > 0, "the request, which the test's proxy refuses");
      await reader.send("closeTab", (await reader.send("tab")).id);
    });

    test("Askance's page answers a question too", async () => {
      await reader.page.bringToFront();
      await reader.page.goto(`http://127.0.0.1:${reader.askance.port}/`);
      await reader.page.type("#text", "Do vaccines cause autism?");
      await reader.page.click("button[type=submit]");
      assert.match((await reader.settled()).shown, /Seems to be about a checked claim[\s\S]*What is known/);
      assertClean(await reader.send("audit"), "label");
    });
  },
  WITH_FIXTURES,
);
