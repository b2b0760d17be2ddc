// Pages for the tests, made from the bundled examples.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./servers.js";

function example(name) {
  const file = join(ROOT, "server/askance/web/static/examples", `${name}.txt`);
  const [title, ...paragraphs] = readFileSync(file, "utf8").trim().split("\n\n");
  return { title, paragraphs };
}

export const ALARMING = example("alarming");
export const SOBER = example("sober");

/** `title` and `paragraphs` are HTML. */
export function newsPage({ title, paragraphs }, { head = "", before = "", after = "" } = {}) {
  return `<!doctype html><html lang="en"><head><title>The Example Bugle</title>
<meta property="og:type" content="article">
<style>
  body { margin: 0; font: 18px/1.6 Georgia, serif; color: #222; background: #fff }
  nav { padding: 14px 64px; border-bottom: 1px solid #ddd; font: 14px sans-serif }
  nav b { font: bold 24px Georgia, serif; margin-right: 24px }
  nav a { margin-right: 16px; color: #555; text-decoration: none }
  article, footer { max-width: 700px; margin: 24px 64px }
  h1 { font-size: 32px; line-height: 1.25; margin-bottom: 0 }
  .byline, footer { font: 14px sans-serif; color: #666 }
</style>${head}</head><body>
<nav id="menu"><b>The Example Bugle</b><a href="/">Home</a><a href="/p">Propaganda</a><a href="/t">Truth</a></nav>${before}
<article><h1 id="headline">${title}</h1><p class="byline">A made-up story</p>
<div id="story" class="article-body">${paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join("\n")}</div></article>
${after}<footer id="footer">About the Bugle</footer></body></html>`;
}

export const rewritten = (story, change) => ({ title: change(story.title), paragraphs: story.paragraphs.map(change) });
export const squeezed = (text) => text.replace(/\s+/g, "");
