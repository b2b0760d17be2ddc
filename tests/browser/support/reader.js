// A reader at a real browser, with the extension loaded and the real server running.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS, launch } from "./launch.js";
import { listen, scratch, startAskance, startSite } from "./servers.js";

export async function until(probe, what) {
  const deadline = Date.now() + 15_000;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await sleep(15);
  }
  throw new Error(`Timed out waiting for ${what}`);
}

/** Copies the extension that Askance installed, and adds `remote.js` before its background script. */
function withRemote(source, port) {
  const folder = scratch();
  cpSync(source, folder, { recursive: true });
  cpSync(new URL("remote.js", import.meta.url), join(folder, "remote.js"));
  writeFileSync(join(folder, "remote.json"), JSON.stringify({ port }));
  const main = join(folder, "background/main.js");
  writeFileSync(main, `import "../remote.js";\n${readFileSync(main)}`);
  return folder;
}

/** The extension posts each answer, and is held there until the next command is its response. */
async function startRemote() {
  let held;
  let arrived;
  const arrival = () =>
    new Promise((resolve) => {
      arrived = resolve;
    });
  let queue = arrival();
  const server = await listen((_request, response, body) => {
    held = response;
    arrived(JSON.parse(body));
  });
  async function send(name, ...values) {
    queue = queue.then(() => {
      const answer = arrival();
      held.end(JSON.stringify({ name, values }));
      return answer;
    });
    const { value, error } = await queue;
    if (error) throw new Error(error);
    return value;
  }
  return { ...server, send };
}

export async function startReader(name) {
  const [askance, site, remote] = await Promise.all([startAskance(), startSite(), startRemote()]);
  const outside = await listen((_request, response) => response.writeHead(502).end());
  const folder = withRemote(askance.extension, remote.port);
  let browser;
  async function stop() {
    await browser?.close();
    await Promise.all([askance, site, remote, outside].map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  }
  try {
    browser = await launch(name, outside.port);
    await browser.installExtension(folder);
  } catch (error) {
    await stop();
    throw error;
  }
  const { send } = remote;
  await send("setPort", askance.port);
  const page = await browser.newPage();
  const settled = () => until(async () => ((card) => card?.kind && card)(await send("card")), "the card's result");

  return {
    ...{ name, askance, site, outside, browser, page, send, settled, stop },
    async open(html, headers) {
      await page.bringToFront();
      await page.goto(site.publish(html, headers));
    },
    /** Picks "Check this article", and resolves to the card once it has a result. */
    async check(control = "menu", clicked = {}) {
      await send("press", control, clicked);
      return settled();
    },
    /** What is highlighted, as the page itself sees it. */
    marks: () =>
      page.evaluate(() =>
        [...CSS.highlights].flatMap(([style, ranges]) =>
          [...ranges].map((range) => ({
            style,
            text: range.toString(),
            within: range.startContainer.parentElement?.closest("[id]")?.id,
            box: range.getBoundingClientRect().toJSON(),
          })),
        ),
      ),
  };
}

/** Declares the same tests for each browser. `reader` is filled in before they run. */
export function inEachBrowser(title, declare, options = {}) {
  for (const name of BROWSERS) {
    describe(`${title} (${name})`, options, () => {
      const reader = { name };
      before(async () => Object.assign(reader, await startReader(name)));
      after(() => reader.stop?.());
      declare(reader);
    });
  }
}
