// The ZIP that Askance keeps for Firefox, installed as it is, with no other file in reach.

import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "./support/launch.js";
import { until } from "./support/reader.js";
import { listen, scratch, startAskance } from "./support/servers.js";

test("Firefox installs the ZIP alone, and its background script opens the welcome page", async (context) => {
  const askance = await startAskance();
  const outside = await listen((_request, response) => response.writeHead(502).end());
  const folder = scratch();
  const archive = join(folder, "askance-firefox.zip");
  copyFileSync(join(askance.extension, "askance-firefox.zip"), archive);
  await askance.stop();
  const browser = await launch("firefox", outside.port);
  context.after(async () => {
    await browser.close();
    await outside.stop();
    rmSync(folder, { recursive: true });
  });

  const tabs = async () => (await browser.connection.send("browsingContext.getTree", {})).result.contexts;
  const extensionData = { type: "archivePath", path: archive };
  await browser.connection.send("webExtension.install", { extensionData });
  const welcome = await until(async () => (await tabs()).find(({ url }) => url.startsWith("moz-extension:")), "a tab");
  assert.match(welcome.url, /pages\/welcome\.html$/);
});
