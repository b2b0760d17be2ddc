// What a web page, the network and the disk can learn from a check.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALARMING, newsPage, rewritten, SOBER } from "./support/pages.js";
import { inEachBrowser } from "./support/reader.js";
import { listen } from "./support/servers.js";

const BROWSER_MAKERS = /(google|gstatic|googleapis|gvt1|mozilla|firefox|mozgcp)\.(com|net|org)\b/;

inEachBrowser("privacy", (reader) => {
  test("before a check nothing runs, and a page cannot detect the extension", async () => {
    const html = newsPage(ALARMING);
    await reader.open(html);
    const found = await reader.page.evaluate(
      async (origin, html) => {
        const reachable = (path) =>
          fetch(origin + path).then(
            ({ ok }) => ok,
            () => false,
          );
        return {
          files: await Promise.all(["manifest.json", "content/card/card.css", "icons/16.png"].map(reachable)),
          global: "askance" in window || Boolean(window.chrome?.runtime),
          untouched: new DOMParser()
            .parseFromString(html, "text/html")
            .documentElement.isEqualNode(document.documentElement),
        };
      },
      await reader.send("origin"),
      html,
    );
    assert.deepEqual(found, { files: [false, false, false], global: false, untouched: true });
    assert.deepEqual(await reader.send("seen", "fetched"), []);
  });

  test("a page gets no reply from the server", async () => {
    await reader.open(newsPage(SOBER));
    const outcomes = await reader.page.evaluate(async (base) => {
      const attempt = (path, options) =>
        fetch(base + path, options).then(
          () => "answered",
          () => "blocked",
        );
      const image = Object.assign(new Image(), { src: `${base}/extension/icons/16.png` });
      return Promise.all([
        attempt("/v1/health"),
        attempt("/v1/health", { mode: "no-cors" }),
        attempt("/v1/check", { method: "POST", body: '{"text": "Hello"}' }),
        image.decode().then(
          () => "answered",
          () => "blocked",
        ),
      ]);
    }, `http://127.0.0.1:${reader.askance.port}`);
    assert.deepEqual(outcomes, ["blocked", "blocked", "blocked", "blocked"]);
  });

  test("a page cannot read the card", async () => {
    await reader.open(newsPage(ALARMING));
    const { label } = await reader.check();
    const learnt = await reader.page.evaluate((label) => {
      const host = document.documentElement.lastElementChild;
      const found = window.find(label);
      const nearSelection = getSelection().anchorNode?.getRootNode().textContent ?? "";
      getSelection().selectAllChildren(document.documentElement);
      const text = [document.documentElement.outerHTML, host.textContent, String(getSelection()), nearSelection].join();
      return { root: host.shadowRoot, found, read: text.includes(label) };
    }, label);
    assert.deepEqual(learnt, { root: null, found: false, read: false });
  });

  test("markup in an article stays text in the card", async () => {
    const markup = '<img src=x onerror="window.ran = 1"> <b>bold</b>';
    const story = rewritten(ALARMING, (text) => `${text} ${markup.replaceAll("<", "&lt;")}`);
    await reader.open(newsPage(story));
    const card = await reader.check();
    assert.ok(card.text.includes(markup));
    assert.ok(!card.tags.includes("img") && !card.tags.includes("b"));
    assert.equal(await reader.page.evaluate(() => window.ran), undefined);
  });

  /** Stands in for the server until the test ends. Resolves to a list that gets the body of each request. */
  async function recordRequests(context) {
    const bodies = [];
    const server = await listen((_request, response, body) => {
      bodies.push(body);
      response.end('{"name": "askance", "api": 1}');
    });
    context.after(() => Promise.all([server.stop(), reader.send("setPort", reader.askance.port)]));
    await reader.send("setPort", server.port);
    return bodies;
  }

  test("only visible text is sent: no script, form value, editable or hidden text", async (context) => {
    const bodies = await recordRequests(context);
    const after = `<script>"SECRET"</script><input value="SECRET"><textarea>SECRET</textarea><select><option>SECRET</select>
      <div contenteditable><p>SECRET</p></div><p hidden>SECRET</p><p class="gone">SECRET</p><noscript>SECRET</noscript>
      <p style="visibility: hidden">SECRET</p><details><summary>More</summary>SECRET</details><!-- SECRET -->
      <a href="/?SECRET" data-user="SECRET" title="SECRET">a link</a><template>SECRET</template>`;
    const head = '<meta name="csrf-token" content="SECRET"><style>.gone { display: none }</style>';
    await reader.open(newsPage(SOBER, { head, after }));
    await reader.check();
    const sent = bodies.join("");
    assert.ok(sent.includes(SOBER.title) && sent.includes("a link"));
    assert.ok(!sent.includes("SECRET"));
  });

  test("outside links go without their queries, and structured data without its text", async (context) => {
    const bodies = await recordRequests(context);
    const data = {
      "@graph": [{ "@type": "OpinionNewsArticle", datePublished: "2019-05-06", articleBody: "SECRET" }],
      publisher: { name: "The </b> Bugle", email: "SECRET" },
    };
    const scripts = ["{SECRET", JSON.stringify(data)].map(
      (json) => `<script type="application/ld+json">${json}</script>`,
    );
    const after = `<a href="https://me:SECRET@cited.example/report?SECRET#SECRET">a report</a> <a href="/SECRET">ours</a>
      <a href="mailto:SECRET@cited.example">write</a> <a href="http://[SECRET">broken</a> <time datetime="2019-05-07">May</time>`;
    await reader.open(newsPage(SOBER, { head: scripts.join(""), after }));
    await reader.check();
    const { page } = JSON.parse(bodies.at(-1));
    assert.ok(page.includes('<a href="https://cited.example/report">') && page.includes('datetime="2019-05-07"'));
    assert.deepEqual(JSON.parse(page.match(/ld\+json">([^<]*)<\/script>/)[1]), {
      "@graph": [{ "@type": "OpinionNewsArticle", datePublished: "2019-05-06" }],
      publisher: { name: "The </b> Bugle" },
    });
    assert.ok(!page.includes("SECRET"));
  });

  test("the page's original address and date are sent, but not with another story of its feed", async (context) => {
    const bodies = await recordRequests(context);
    const lastPage = () => JSON.parse(bodies.at(-1)).page;
    const head =
      '<link rel="canonical" href="//first.example/a"><meta property="og:url" content="https://first.example/b"><meta property="article:published_time" content="2019-05-06">';
    const after = `<article id="next" style="height: 900px"><h1>${ALARMING.title}</h1><p>${ALARMING.paragraphs.join(" ")}</p></article>`;
    await reader.open(newsPage(SOBER, { head, after }));
    await reader.check();
    for (const tag of head.replace('"//', '"http://').match(/<.*?>/g)) assert.ok(lastPage().includes(tag), tag);
    await reader.page.evaluate(() => document.getElementById("next").scrollIntoView());
    await reader.check();
    assert.ok(lastPage().includes(ALARMING.title) && !/first\.example|2019-05-06/.test(lastPage()));
  });

  test("a reading run reaches loopback only, and leaves nothing in storage or the server's output", async () => {
    const printed = reader.askance.output;
    for (const story of [ALARMING, SOBER]) {
      await reader.open(newsPage(story));
      await reader.check();
    }
    const own = await reader.send("origin");
    const fetched = (await reader.send("seen", "fetched")).filter((url) => !url.startsWith(own));
    assert.ok(fetched.length >= 4);
    assert.deepEqual(
      fetched.filter((url) => !url.startsWith("http://127.0.0.1:")),
      [],
    );
    assert.deepEqual(
      reader.outside.requests.filter((request) => !BROWSER_MAKERS.test(request)),
      [],
    );
    assert.deepEqual(await reader.send("stored"), { port: reader.askance.port });
    assert.equal(reader.askance.output, printed);
  });
});
