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

export const HEADLINES = {
  alarming: [
    "BREAKING: The Shocking TRUTH They Don't Want You To Know, EXPOSED!",
    "BOOM! Globalist Elites Just Got Caught In A Massive Cover-Up (VIDEO)",
  ],
  bait: ["17 Things You Will Only Understand If You Have A Cat"],
  sober: [
    "Council approves budget after lengthy debate over road repairs",
    "Shares fall as factory output slows for a third month",
    "Rail operator says strike could disrupt weekend services",
  ],
};

export const teaser = (headline) =>
  `<li><a href="/story"><span>News</span><h2>${headline}</h2><p>A line or two that says what this story is about.</p></a></li>`;

export const frontPage = (
  headlines = Object.values(HEADLINES).flat(),
) => `<!doctype html><html lang="en"><title>The Example Bugle</title>
<style>body { margin: 24px 64px; font: 16px Georgia, serif } ul { max-width: 640px; padding: 0; list-style: none }
a { color: #222; text-decoration: none } h2 { margin: 0; font-size: 21px } li p { margin: 0 0 14px }</style>
<body class="has-menu"><nav><a href="/m">SHOCKING menu link they don't want you to see!</a></nav>
<main><h1>The Example Bugle</h1><ul id="stories">${headlines.map(teaser).join("")}</ul>
<p>This long paragraph of the editor's own mentions <a href="/p">the SHOCKING truth, EXPOSED at last!</a> and then goes on for a good while about other matters.</p></main>
<div class="site-footer"><a href="/f">SHOCKING footer link they don't want you to see!</a></div>`;
