// The settings for the port and the highlights.

import { readSettings, store } from "../background/settings.js";
import { byId } from "./elements.js";

const settings = await readSettings();

byId("port").valueAsNumber = settings.port;
byId("port").form?.addEventListener("submit", (event) => {
  event.preventDefault();
  void store({ port: byId("port").valueAsNumber });
});

for (const highlights of /** @type {const} */ (["all", "warnings", "none"])) {
  byId(highlights).checked = settings.highlights === highlights;
  byId(highlights).addEventListener("change", () => store({ highlights }));
}
