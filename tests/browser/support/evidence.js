// The made-up ratings and fact-checks, and stories that meet them.

import { join } from "node:path";
import { SOBER } from "./pages.js";
import { until } from "./reader.js";
import { listen, ROOT } from "./servers.js";

export const WITH_FIXTURES = { variables: () => ({ ASKANCE_UPDATE_FROM: join(ROOT, "tests/fixtures/evidence") }) };
export const FALSE_CLAIM = "Drinking seawater every morning reverses baldness within eleven days.";
export const MYTH = "Childhood vaccines cause autism.";
export const saying = (sentence) => ({ ...SOBER, paragraphs: [...SOBER.paragraphs, sentence] });

/** Presses the button on the server's page. */
export async function download(reader) {
  await reader.page.bringToFront();
  await reader.page.goto(`http://127.0.0.1:${reader.askance.port}/`);
  const status = () => reader.page.$eval("#update-status", ({ textContent }) => textContent);
  await until(status, "the page");
  await reader.page.click("#update");
  await until(async () => /^Ratings: \d.*Fact-checks: \d/.test(await status()), "the download");
}

/** Turns automatic checks on for the test's site, until the test ends. */
export async function checkAutomatically(reader, context) {
  await reader.send("store", { sites: ["127.0.0.1"] });
  await until(async () => (await reader.send("scripts")).length === 1, "the script");
  context.after(async () => {
    await reader.send("store", { sites: [] });
    await until(async () => (await reader.send("scripts")).length === 0, "the script to go");
  });
}

/** A test's pages are all on 127.0.0.1, so this passes each request on with another address in it. */
export async function poseAs(reader, context, url) {
  const relay = await listen(async (request, response, sent) => {
    const body = sent ? JSON.stringify({ ...JSON.parse(sent), url }) : undefined;
    const real = await fetch(`http://127.0.0.1:${reader.askance.port}${request.url}`, { method: request.method, body });
    response.end(await real.text());
  });
  await reader.send("setPort", relay.port);
  context.after(() => Promise.all([relay.stop(), reader.send("setPort", reader.askance.port)]));
  return relay;
}
