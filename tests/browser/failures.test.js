// Each way that a check can fail has its own message, and none is shown as a verdict.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ALARMING, newsPage } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";
import { listen, startAskance } from "./support/servers.js";

const HEALTHY = JSON.stringify({ name: "askance", api: 1 });

inEachBrowser("failures", (reader) => {
  afterEach(() => reader.send("setPort", reader.askance.port));

  async function standIn(context, handle) {
    const server = await listen(handle);
    context.after(server.stop);
    await reader.send("setPort", server.port);
    await reader.open(newsPage(ALARMING));
    return server;
  }

  async function failure() {
    const card = await reader.check();
    assert.equal(card.kind, "failure");
    assert.deepEqual(await reader.marks(), []);
    return card;
  }

  /** Passes a check on to the real server, and holds its reply until the test calls `release`. */
  async function slowServer(context) {
    let release;
    await standIn(context, async (request, response, body) => {
      if (request.method === "GET") return response.end(HEALTHY);
      const real = await fetch(`http://127.0.0.1:${reader.askance.port}${request.url}`, { method: "POST", body });
      const reply = await real.text();
      if (request.url === "/v1/check") release = () => response.end(reply);
      else response.end(reply);
    });
    await reader.send("press", "menu");
    return until(() => release, "the request");
  }

  test("a stopped server: the start command, and a retry that works", async (context) => {
    const { port, stop } = await standIn(context, () => {});
    await stop();
    const card = await failure();
    assert.equal(card.label, "Askance isn't running");
    assert.ok(card.text.includes(`askance --port ${port}`));
    context.after((await startAskance(port)).stop);
    await reader.page.mouse.click(card.retry.x, card.retry.y);
    await until(async () => (await reader.send("card"))?.kind === "unreliable", "the verdict");
  });

  for (const [program, answer] of Object.entries({
    "a web server": (response) => response.writeHead(404).end("<h1>Not found</h1>"),
    "another API": (response) => response.end('{"status": "ok", "api": 1}'),
    "a redirect": (response) =>
      response.writeHead(307, { Location: `http://127.0.0.1:${reader.askance.port}/v1/health` }).end(),
  })) {
    test(`${program} on the port is recognised before any text is sent`, async (context) => {
      const server = await standIn(context, (_request, response) => answer(response));
      assert.equal((await failure()).label, `Another program is using port ${server.port}`);
      assert.deepEqual(server.requests, ["GET /v1/health"]);
    });
  }

  for (const [api, wayOut] of [
    [2, /Reload the extension/],
    [0, /Upgrade the Askance program/],
  ]) {
    test(`a server with API ${api} is a version mismatch`, async (context) => {
      const server = await standIn(context, (_request, response) =>
        response.end(JSON.stringify({ name: "askance", api })),
      );
      assert.match((await failure()).text, wayOut);
      assert.deepEqual(server.requests, ["GET /v1/health"]);
    });
  }

  test("a server's error is shown as a failure, with its cause", async (context) => {
    const error = JSON.stringify({ error: { code: "internal", message: "It <b>broke</b>." } });
    await standIn(context, ({ method }, response) =>
      method === "GET" ? response.end(HEALTHY) : response.writeHead(500).end(error),
    );
    assert.match((await failure()).text, /There is no verdict\. It <b>broke<\/b>\./);
  });

  test("a reply that arrives after navigation is dropped", async (context) => {
    const release = await slowServer(context);
    await reader.page.evaluate(() => history.pushState({}, "", "/next-story"));
    release();
    await until(() => reader.send("reply"), "the late reply");
    await sleep(200);
    assert.equal(await reader.send("card"), null);
    assert.deepEqual(await reader.marks(), []);
  });

  test("text that the page rewrites during a check is not marked", async (context) => {
    const release = await slowServer(context);
    await reader.page.evaluate(() => {
      document.querySelector("#story p").firstChild.data = "Something else entirely stands here now, at some length.";
    });
    release();
    await reader.settled();
    const { highlights } = await reader.send("reply");
    const marks = await reader.marks();
    assert.ok(marks.length > 0 && marks.length < highlights.length);
    for (const { text } of marks)
      assert.ok(
        highlights.some((highlight) => highlight.text === text),
        text,
      );
  });

  test("a server that is restarted in the middle of a check gives a failure, and then a verdict", async (context) => {
    const dying = await standIn(context, ({ method }, response) =>
      method === "GET" ? response.end(HEALTHY) : dying.stop(),
    );
    assert.equal((await failure()).label, "Askance isn't running");
    await reader.badgeIs("×");
    context.after((await startAskance(dying.port)).stop);
    await reader.click("Try again");
    await reader.cardSays(/Reads like unreliable/);
  });

  test("a page that extensions may not read gets its message from the toolbar", async () => {
    // Without a real click there is no activeTab, so any host but 127.0.0.1 is closed to the extension.
    await reader.page.goto(reader.site.publish(newsPage(ALARMING)).replace("127.0.0.1", "localhost"));
    await reader.send("seen", "fetched");
    await reader.send("press", "menu");
    assert.deepEqual(await reader.send("seen", "popups"), ["pages/unreadable.html", ""]);
    assert.ok((await reader.send("seen", "fetched")).every((url) => !url.includes("/v1/check")));
  });
});
