// The saved news pages in the data folder.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const DATA = process.env.ASKANCE_DATA;
// The pages' own scripts would only try to reach their hosts.
const OFFLINE = { "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'" };

/** Opens each saved English page of this kind in turn, and yields its collection and its true text. */
export async function* openSavedPages(reader, kind) {
  for (const collection of readdirSync(join(DATA, "pages")).sort()) {
    const folder = join(DATA, "pages", collection);
    for (const [name, truth] of Object.entries(JSON.parse(readFileSync(join(folder, "truth.json"))))) {
      if (truth.kind !== kind || truth.language !== "en") continue;
      const html = gunzipSync(readFileSync(join(folder, `${name}.html.gz`))).toString();
      await reader.open(html.replace(/http-equiv=.?refresh/gi, ""), OFFLINE);
      yield { collection, name, body: truth.body };
    }
  }
}
