// Extraction and highlighting on real pages, through the real capture script.

import assert from "node:assert/strict";
import { test } from "node:test";
import { squeezed } from "./support/pages.js";
import { inEachBrowser } from "./support/reader.js";
import { DATA, openSavedPages } from "./support/saved.js";

const LEAST_F1 = { scrapinghub: 0.975, "fundus-eval": 0.96 };

/** How many items two lists share, counting repeats. */
function shared(one, other) {
  const left = new Map();
  for (const item of one) left.set(item, (left.get(item) ?? 0) + 1);
  return other.filter((item) => left.set(item, (left.get(item) ?? 0) - 1).get(item) >= 0).length;
}

function shingles(text) {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return words.slice(3).map((_, start) => words.slice(start, start + 4).join(" "));
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

inEachBrowser(
  "saved articles",
  (reader) => {
    test("the article is extracted, and each highlight covers exactly its words", async (context) => {
      const pages = [];
      let [highlights, exact] = [0, 0];
      for await (const { collection, name, body } of openSavedPages(reader, "article")) {
        assert.notEqual((await reader.check()).kind, "failure", name);
        const reply = await reader.send("reply");
        const [found, wanted] = [reply.text, body].map(shingles);
        const both = shared(found, wanted);
        pages.push({ collection, precision: both / (found.length || 1), recall: both / wanted.length });
        const [said, painted] = [reply.highlights, await reader.marks()].map((all) =>
          all.map(({ text }) => squeezed(text)),
        );
        highlights += said.length;
        exact += shared(said, painted);
        if (shared(said, painted) < said.length)
          context.diagnostic(`${name}: ${said.filter((text) => !painted.includes(text))}`);
      }
      context.diagnostic(`${exact} of ${highlights} highlights are exact, on ${pages.length} pages`);
      assert.ok(highlights > 5 * pages.length && exact >= 0.99 * highlights);
      for (const [collection, least] of Object.entries(LEAST_F1)) {
        const own = pages.filter((page) => page.collection === collection);
        const [precision, recall] = ["precision", "recall"].map((key) => mean(own.map((page) => page[key])));
        const f1 = (2 * precision * recall) / (precision + recall);
        context.diagnostic(`${collection}: F1 ${f1.toFixed(3)}`);
        assert.ok(f1 >= least, `${collection}: F1 ${f1}`);
      }
    });
  },
  { skip: !DATA && "ASKANCE_DATA is not set" },
);
