// The browser stops an idle background script. The card must go on working, and wake it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { frontPage } from "./support/pages.js";
import { inEachBrowser, until } from "./support/reader.js";

const IDLE_AFTER = 3000;

inEachBrowser(
  "a sleeping background",
  (reader) => {
    test("wakes for a button in the card", async () => {
      await reader.open(frontPage());
      await reader.check();
      const [born, { control }] = [await reader.send("born"), await reader.send("card", "Check the headlines")];
      if (reader.name === "chromium") {
        const worker = await reader.browser.waitForTarget((target) => target.type() === "service_worker");
        await (await worker.worker()).close();
      } else {
        await sleep(2 * IDLE_AFTER);
      }
      await reader.page.mouse.click(control.x, control.y);
      await until(async () => (await reader.marks()).length === 3, "the marks");
      assert.ok((await reader.send("born")) > born, "the background had stopped");
      assert.match((await reader.send("card")).label, /Headlines checked: 6/);
    });
  },
  { launching: { idleAfter: IDLE_AFTER } },
);
