// "Check this site", against made-up sites on loopback.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { download, FALSE_CLAIM, poseAs, WITH_FIXTURES } from "./support/evidence.js";
import { newsPage, SOBER } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";
import { listen, ROOT } from "./support/servers.js";

const SENTENCES = readFileSync(join(ROOT, "tests/fixtures/site/alarming.txt"), "utf8").trim().split("\n");
const RANTS = Array.from({ length: 10 }, (_, number) => ({
  title: `EXPOSED: What They Are Hiding From You, Part ${number}`,
  paragraphs: [...SENTENCES, ...SENTENCES].slice(3 * number, 3 * number + 6),
}));

const linksTo = (addresses) => addresses.map((to) => `<p><a href="${to}">A headline of several words</a>`).join("");

/** Returns a front page and a page for each story, by path. */
function pagesOf(stories, options) {
  const pages = Object.fromEntries(stories.map((story, number) => [`/story/${number}`, newsPage(story, options)]));
  return { "/": linksTo(Object.keys(pages)), ...pages };
}

inEachBrowser(
  "checking a site",
  (reader) => {
    /**
     * Serves the pages until the test ends, and checks an article on that site. A page is HTML, or a function of the
     * response. Resolves to the site, with the requests that come after the check.
     */
    async function openSite(context, pages, headers = {}) {
      const all = { "/open": newsPage(SOBER), ...pages };
      const seen = [];
      const site = await listen((request, response) => {
        if (request.url !== "/favicon.ico") seen.push(request);
        const page = all[request.url];
        if (typeof page === "function") return page(response);
        response.writeHead(page ? 200 : 404, { "Content-Type": "text/html; charset=utf-8", ...headers }).end(page);
      });
      context.after(site.stop);
      const origin = `http://127.0.0.1:${site.port}`;
      await reader.page.bringToFront();
      await reader.page.goto(`${origin}/open`);
      await reader.check();
      await reader.cardSays(/Check this site\nOpens about eight more/);
      assert.deepEqual(
        seen.splice(0).map(({ url }) => url),
        ["/open"],
      );
      return { origin, seen, paths: () => seen.map(({ url }) => url) };
    }

    test("eight articles are fetched with no cookies, under a strict content policy, and listed", async (context) => {
      const headers = {
        "Set-Cookie": "reader=me",
        "Content-Security-Policy": "default-src 'none'; connect-src 'self'",
      };
      const site = await openSite(context, pagesOf(RANTS), headers);
      await reader.click("Check this site");
      const card = await reader.cardSays(/8 of 8 articles read like unreliable sources[\s\S]*not all looked up/);
      const stories = RANTS.slice(0, 8).map((_, number) => `/story/${number}`);
      assert.deepEqual(site.paths().sort(), ["/", ...stories]);
      assert.ok(site.seen.every(({ headers }) => !headers.cookie && !headers.referer));
      assert.deepEqual(
        card.links.filter((link) => link.startsWith(site.origin)),
        stories.map((path) => site.origin + path),
      );
      assert.match(card.shown, /Typical of reliable sources\nTypical of unreliable sources/);
      await reader.badgeIs("!");
      assert.deepEqual(JSON.parse(await reader.send("audit")).found, []);
    });

    test("Firefox obeys a page that forbids requests to its own site, and then gives no verdict", async (context) => {
      await openSite(context, pagesOf(RANTS), { "Content-Security-Policy": "default-src 'none'" });
      await reader.click("Check this site");
      await reader.cardSays(reader.name === "firefox" ? /Too few articles.*\n.*could read 0\./ : /8 of 8 articles/);
    });

    test("nothing of the pages runs or loads, and no link or redirect leaves the site", async (context) => {
      const other = await listen((_request, response) => response.writeHead(200).end());
      context.after(other.stop);
      const elsewhere = `http://127.0.0.1:${other.port}`;
      const after = `<script>fetch("/ran")</script><img src="/image" onerror="fetch('/ran')"><iframe src="/frame"></iframe>
        <link rel="stylesheet" href="/style"><link rel="preload" as="image" href="${elsewhere}/preload">`;
      const pages = pagesOf(RANTS.slice(0, 5), { after });
      const redirect = (to) => (response) => response.writeHead(302, { Location: to }).end();
      const preloads = `<${elsewhere}/header>; rel=preload; as=image, </header>; rel=prefetch`;
      const site = await openSite(context, {
        ...pages,
        "/": linksTo([`${elsewhere}/link`, "/away", "/moved", "/story/1", "/story/2", "/story/3", "/story/4"]) + after,
        "/away": redirect(`${elsewhere}/redirected`),
        "/moved": redirect("/story/0"),
        "/story/4": (response) =>
          response.writeHead(200, { "Content-Type": "text/html", Link: preloads }).end(pages["/story/4"]),
      });
      await reader.click("Check this site");
      await reader.cardSays(/5 of 5 articles[\s\S]*no article to judge: 1\./);
      await sleep(300);
      assert.deepEqual(other.requests, []);
      assert.deepEqual(
        site
          .paths()
          .filter((path) => !path.startsWith("/story/"))
          .sort(),
        ["/", "/away", "/moved"],
      );
    });

    test("broken pages and repeats are made up for, and counted aloud", async (context) => {
      await openSite(context, {
        ...pagesOf([RANTS[0], RANTS[0], RANTS[0], RANTS[0], ...RANTS.slice(0, 8)]),
        "/story/1": (response) => response.destroy(),
        "/story/2": "<p>".repeat(2_000_000),
        "/story/3": "<div id=app></div><script src=/app.js></script>",
      });
      await reader.click("Check this site");
      await reader.cardSays(/8 of 8 articles[\s\S]*counted once: 1\. Pages that gave no article to judge: 3\./);
    });

    test("the open page's links stand in for a front page that needs scripts, and too few says so", async (context) => {
      const open = newsPage(SOBER, { after: linksTo(["/story/0", "/story/1"]) });
      await openSite(context, { ...pagesOf(RANTS), "/": "<div id=app></div>", "/open": open });
      await reader.click("Check this site");
      const card = await reader.cardSays(/Too few articles to judge this site\n.*could read 2\./);
      assert.doesNotMatch(card.shown, /Typical of/);
    });

    test("a slow site shows progress, and Stop ends its requests", async (context) => {
      let isDropped = false;
      const hang = (response) =>
        response.on("close", () => {
          isDropped = true;
        });
      const site = await openSite(context, { ...pagesOf(RANTS), "/story/7": hang });
      await reader.click("Check this site");
      await reader.cardSays(/Read 7 of 8 articles/);
      await reader.click("Stop");
      await until(() => isDropped, "the request to end");
      await sleep(300);
      assert.match((await reader.send("card")).shown, /Stopped, with no verdict on this site\.\nCheck this site/);
      assert.equal(site.seen.length, 9);
    });

    test("a false claim is shown under the article that asserts it", async (context) => {
      await download(reader);
      const claiming = { ...RANTS[1], paragraphs: [...RANTS[1].paragraphs, FALSE_CLAIM] };
      await openSite(context, pagesOf(RANTS.with(1, claiming)));
      await reader.click("Check this site");
      const card = await until(
        async () =>
          ((card) => /Seems to repeat/.test(card.shown) && !/Looking for/.test(card.shown) && card)(
            await reader.send("card"),
          ),
        "the claims",
      );
      assert.match(
        card.shown,
        /Part 1\nReads like unreliable sources\nSeems to repeat a claim.*\nIt says: “Drinking seawater/,
      );
      assert.equal(card.shown.match(/The checked claim\n“Drinking seawater/g).length, 1);
    });

    test("where a list rates the site, the rating leads and the verdict is no warning", async (context) => {
      await download(reader);
      const relay = await listen(async ({ url, method }, response, sent) => {
        const posed = sent.replaceAll(/http:\/\/127\.0\.0\.1:\d+/g, "https://steady-herald.com");
        const body = url === "/v1/site" ? posed : sent || undefined;
        response.end(await (await fetch(`http://127.0.0.1:${reader.askance.port}${url}`, { method, body })).text());
      });
      await reader.send("setPort", relay.port);
      context.after(() => Promise.all([relay.stop(), reader.send("setPort", reader.askance.port)]));
      await openSite(context, pagesOf(RANTS));
      await reader.click("Check this site");
      await reader.cardSays(/rates this site: [\s\S]*go by it first\.\n8 of 8 articles read like unreliable/);
      assert.notEqual((await reader.send("badge")).text, "!");
    });

    test("a server that has stopped is shown as a failure", async (context) => {
      const relay = await poseAs(reader, context, "https://unheard-of-bugle.com/story");
      const site = await openSite(context, pagesOf(RANTS));
      await relay.stop();
      await reader.click("Check this site");
      await reader.cardSays(/Askance isn't running[\s\S]*Check this site/);
      assert.deepEqual(site.seen, []);
    });
  },
  WITH_FIXTURES,
);
