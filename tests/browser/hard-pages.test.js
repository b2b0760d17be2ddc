// Pages that are built in ways that trip extensions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ALARMING, newsPage, SOBER, squeezed } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";
import { ROOT } from "./support/servers.js";

const paragraphs = (story) => story.paragraphs.map((text) => `<p>${text}</p>`).join("");
const article = (story, heading = "h1") =>
  `<article><${heading}>${story.title}</${heading}>${paragraphs(story)}</article>`;
const page = (body, title = "The Example Bugle") => `<!doctype html><html lang="en"><title>${title}</title>
  <meta property="og:type" content="article"><body style="width: 700px; font: 18px/1.6 serif">${body}`;

inEachBrowser("hard pages", (reader) => {
  /** Checks the page, and holds that just this story was read, and that its words are marked. */
  async function assertChecks(story, frame) {
    const card = await reader.check();
    const reply = await reader.send("reply");
    assert.deepEqual([reply.title, reply.text], [story.title, story.paragraphs.join("\n\n")]);
    assert.equal(card.kind, story === ALARMING ? "unreliable" : "reliable");
    await assertMarked(reply, frame);
    return card;
  }

  async function assertMarked({ highlights }, frame) {
    const texts = (items) => JSON.stringify(items.map(({ text }) => squeezed(text)).sort());
    assert.ok(highlights.length > 3);
    await until(async () => texts(await reader.marks(frame)) === texts(highlights), "each highlight");
  }

  async function assertPainted(frame, offset = 0) {
    const { box } = (await reader.marks(frame)).find(({ text }) => text.includes("mainstream"));
    const clip = { ...box, x: box.x + offset, y: box.y + offset };
    const marked = await reader.page.screenshot({ clip, encoding: "base64" });
    await reader.page.mouse.move(clip.x + 5, clip.y + 5);
    await until(async () => /common in unreliable/.test((await reader.send("card")).tip), "the reason");
    await reader.page.keyboard.press("Escape");
    assert.notEqual(await reader.page.screenshot({ clip, encoding: "base64" }), marked);
  }

  test("React can draw the story again, and then another, with no error", async () => {
    const scripts = ["react", "react-dom"].map((name) => {
      const source = readFileSync(join(ROOT, `node_modules/${name}/umd/${name}.production.min.js`));
      return `<script src="${reader.site.publish(source, { "Content-Type": "text/javascript" })}"></script>`;
    });
    await reader.open(
      page(`<div id="app"></div>${scripts.join("")}<script>
        const errors = []; addEventListener("error", ({ message }) => errors.push(message));
        const root = ReactDOM.createRoot(app), h = React.createElement;
        const draw = (key, { title, paragraphs }) => ReactDOM.flushSync(() =>
          root.render(h("article", { key }, h("h1", null, title), ...paragraphs.map((text) => h("p", null, text)))));
        draw(1, ${JSON.stringify(ALARMING)})</script>`),
    );
    await assertChecks(ALARMING);
    await reader.page.evaluate(`draw(2, ${JSON.stringify(ALARMING)})`);
    await assertMarked(await reader.send("reply"));
    await reader.page.evaluate(`draw(2, ${JSON.stringify(SOBER)})`);
    await until(async () => !(await reader.send("card")), "the card to go");
    await reader.badgeIs("");
    await assertChecks(SOBER);
    assert.deepEqual(await reader.page.evaluate("errors"), []);
  });

  test("after client-side routing the badge clears, even with the card closed, and the new story is read", async () => {
    await reader.open(page(article(ALARMING)));
    await assertChecks(ALARMING);
    await reader.page.keyboard.press("Escape");
    await reader.badgeIs("!");
    await reader.page.evaluate((html) => {
      history.pushState({}, "", "/next-story");
      document.body.innerHTML = html;
    }, article(SOBER));
    await reader.badgeIs("");
    await assertChecks(SOBER);
    await reader.badgeIs("–");
  });

  for (const [shape, html] of Object.entries({
    articles: article(ALARMING) + article(SOBER, "h2"),
    "plain boxes": (article(ALARMING) + article(SOBER)).replaceAll("article>", "div>"),
  })) {
    test(`in an endless feed of ${shape}, the one that fills most of the window is checked`, async () => {
      await reader.open(page(`<main>${html}</main><div style="height: 900px"></div>`, ALARMING.title));
      await assertChecks(ALARMING);
      await reader.page.evaluate(() =>
        scrollBy(0, document.querySelector("main").lastChild.getBoundingClientRect().top - 250),
      );
      await assertChecks(SOBER);
    });
  }

  test("in a feed, the comments under a story count as that story", async () => {
    const remark = (n) =>
      `<p>Reader ${n} says: I have lived on this street for years, and nobody ever asked us about it.</p>`;
    const remarks = Array.from({ length: 25 }, (_, n) => remark(n)).join("");
    const comments = `<section class="comments"><h2>Comments</h2>${remarks}</section>`;
    await reader.open(page(`<main>${article(ALARMING)}${comments}${article(SOBER)}${comments}</main>`));
    for (const [index, story] of [ALARMING, SOBER].entries()) {
      await reader.page.evaluate((index) => document.querySelectorAll(".comments")[index].scrollIntoView(), index);
      await reader.page.evaluate(() => scrollBy(0, 200));
      await assertChecks(story);
    }
  });

  test("open shadow roots are read and painted", async () => {
    const inner = `<story-body><template shadowrootmode="open">${paragraphs(ALARMING)}</template></story-body>`;
    const shadow = `<template shadowrootmode="open"><article><h1><slot></slot></h1>${inner}</article></template>`;
    await reader.open(page(`<news-story>${shadow}${ALARMING.title}</news-story>`));
    await assertChecks(ALARMING);
    await assertPainted();
  });

  test("a frame of the same origin is read and painted", async () => {
    const style = "position: absolute; inset: 40px; border: 0; width: 760px; height: 720px";
    await reader.open(page(`<iframe style="${style}" src="${reader.site.publish(page(article(ALARMING)))}"></iframe>`));
    await assertChecks(ALARMING, reader.page.frames()[1]);
    await assertPainted(reader.page.frames()[1], 40);
  });

  test("a strict content policy, with trusted types, stops nothing", async () => {
    await reader.open(newsPage(ALARMING), {
      "Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'",
    });
    await assertChecks(ALARMING);
    await assertPainted();
  });

  test("over a modal cookie wall the story is read, and the card works before and after the wall goes", async () => {
    const notice = "We and our partners use cookies to store and access information on your device for many purposes.";
    const wall = `<dialog>${[1, 2, 3, 4, 5, 6].map((n) => `<p>Purpose ${n}. ${notice.repeat(4)}</p>`).join("")}<button>Accept</button></dialog>`;
    await reader.open(page(`${article(ALARMING)}${wall}<script>document.querySelector("dialog").showModal()</script>`));
    await assertChecks(ALARMING);
    await reader.click("This looks wrong");
    await reader.cardSays(/What is it really/);
    await reader.page.keyboard.press("Escape");
    assert.ok(await reader.page.evaluate(() => document.querySelector("dialog").open), "Escape closes the card alone");
    await reader.check();
    await reader.page.evaluate(() => document.querySelector("dialog").close());
    await reader.click("×");
    assert.equal(await reader.send("card"), null);
  });

  test("a paywall's teaser is checked, and the card says that it is only the free part", async () => {
    const free = { ...SOBER, paragraphs: SOBER.paragraphs.slice(0, 3) };
    const wall = `<div><h3>Subscribe to continue reading</h3><button>See offers</button></div><div hidden>${paragraphs(ALARMING)}</div>`;
    await reader.open(page(article(free).replace("</article>", `${wall}</article>`)));
    assert.match((await assertChecks(free)).shown, /Only the free part was checked/);
    await reader.open(page(article(free)));
    assert.doesNotMatch((await reader.check()).shown, /free part/);
  });

  test("a live blog's posts are one story, and the marks hold as more arrive", async () => {
    const post = (text, at) =>
      `<article class="post"><time>1${at}:05</time><h2>Update ${at}</h2><p>${text}</p></article>`;
    const heading = "Council budget vote: live updates from the chamber";
    await reader.open(
      page(`<main><h1>${heading}</h1><div id="posts">${SOBER.paragraphs.map(post).join("")}</div></main>`, heading),
    );
    assert.equal((await reader.check()).kind, "reliable");
    const reply = await reader.send("reply");
    for (const text of SOBER.paragraphs) assert.ok(reply.text.includes(text), text);
    await reader.page.evaluate(
      (html) => document.getElementById("posts").insertAdjacentHTML("afterbegin", html),
      post("More soon.", 9),
    );
    await assertMarked(reply);
  });

  test("on a dark page the marks show, and set their own text colour", async () => {
    await reader.open(newsPage(ALARMING, { head: "<style>body { background: #111; color: #eee }</style>" }));
    await assertChecks(ALARMING);
    const colour = () => getComputedStyle(document.querySelector("#story p"), "::highlight(askance-unreliable)").color;
    assert.equal(await reader.page.evaluate(colour), "rgb(43, 29, 0)");
    await assertPainted();
  });

  test("at 200% zoom the card fits the window, and its last button can be reached", async (context) => {
    await reader.open(newsPage(ALARMING));
    await reader.page.setViewport({ width: 600, height: 400, deviceScaleFactor: 2 });
    context.after(() => reader.page.setViewport({ width: 1200, height: 800, deviceScaleFactor: 1 }));
    const { box } = (await assertChecks(ALARMING)).look;
    assert.ok(box.left >= 0 && box.top >= 0 && box.right <= 600 && box.bottom <= 400);
    await reader.click("This looks wrong");
    await reader.cardSays(/What is it really/);
  });

  test("a PDF gets a plain message, and nothing is sent", async () => {
    const pdf =
      "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj\ntrailer<</Root 1 0 R>>";
    const url = reader.site.publish(pdf, { "Content-Type": "application/pdf" });
    await reader.page.evaluate((url) => location.assign(url), url);
    await until(
      async () => (await reader.send("tab")).url === url && (await reader.send("tab")).status === "complete",
      "the PDF",
    );
    await reader.send("seen", "fetched");
    await reader.send("press", "menu");
    // Chromium lets an extension into its viewer's page, and Firefox does not.
    if (reader.name === "chromium") assert.equal((await reader.settled()).label, "Askance can't read this page");
    else assert.deepEqual(await reader.send("seen", "popups"), ["pages/unreadable.html", ""]);
    assert.ok((await reader.send("seen", "fetched")).every((url) => !url.includes("/v1/")));
  });
});
