// A reader at a real browser, with the extension loaded and the real server running.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS, launch } from "./launch.js";
import { listen, ROOT, scratch, startAskance, startSite } from "./servers.js";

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
  cpSync(new URL("remote-page.js", import.meta.url), join(folder, "remote-page.js"));
  writeFileSync(join(folder, "axe.js"), `${readFileSync(join(ROOT, "node_modules/axe-core/axe.min.js"))};void 0`);
  for (const page of ["options", "welcome", "unreadable"].map((name) => join(folder, `pages/${name}.html`))) {
    const scripts = '<script src="../axe.js"></script><script src="../remote-page.js"></script></head>';
    writeFileSync(page, readFileSync(page, "utf8").replace("</head>", scripts));
  }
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

export async function startReader(name, { variables, launching } = {}) {
  const [askance, site, remote] = await Promise.all([startAskance(0, variables), startSite(), startRemote()]);
  const outside = await listen((_request, response) => response.writeHead(502).end());
  const folder = withRemote(askance.extension, remote.port);
  let browser;
  async function stop() {
    await browser?.close();
    await Promise.all([askance, site, remote, outside].map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  }
  try {
    browser = await launch(name, outside.port, launching);
    await browser.installExtension(folder);
  } catch (error) {
    await stop();
    throw error;
  }
  const { send } = remote;
  const [welcome] = await until(async () => ((all) => all.length && all)(await send("seen", "opened")), "the welcome");
  await send("closeWelcome");
  await send("setPort", askance.port);
  await send("seen", "fetched");
  const page = await browser.newPage();
  const settled = () =>
    until(async () => ((card) => card?.kind && !card.busy && card)(await send("card")), "the card's result");

  return {
    ...{ name, askance, site, outside, browser, page, send, settled, stop, welcome },
    async open(html, headers) {
      await page.bringToFront();
      await page.goto(site.publish(html, headers));
    },
    /** Picks "Check this article", and resolves to the card once it has a result. */
    async check(control = "menu", clicked = {}) {
      await send("press", control, clicked);
      return settled();
    },
    /** Clicks the card's button whose text starts so. */
    async click(text) {
      const { control } = await until(async () => ((card) => card?.control && card)(await send("card", text)), text);
      await page.mouse.click(control.x, control.y);
    },
    cardSays: (pattern) =>
      until(async () => ((card) => pattern.test(card?.shown) && card)(await send("card")), pattern),
    badgeIs: (text) =>
      until(async () => ((badge) => badge.text === text && badge)(await send("badge")), `badge ${text}`),
    /** Opens one of the extension's own pages until the test ends. */
    async openOwn(context, name) {
      const tab = await send("openPage", name);
      context.after(() => send("closeTab", tab));
      const act = (...command) => send("inPage", tab, ...command);
      const says = (text) => until(async () => (await act("text"))?.includes(text), text);
      await says("Askance");
      return { act, says };
    },
    /** What is highlighted, as the page itself sees it. */
    marks: (frame = page) =>
      frame.evaluate(() =>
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
export function inEachBrowser(title, declare, { skip, ...options } = {}) {
  for (const name of BROWSERS) {
    describe(`${title} (${name})`, { skip }, () => {
      const reader = { name };
      before(async () => Object.assign(reader, await startReader(name, options)));
      after(() => reader.stop?.());
      declare(reader);
    });
  }
}
