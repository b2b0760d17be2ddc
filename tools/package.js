// Builds the zips for the stores into the folder that is given, and lints Firefox's: `npm run package`.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import webExt from "web-ext";

const artifactsDir = resolve(process.argv[2]);
const source = new URL("../extension", import.meta.url);

// One manifest serves both browsers when it is loaded unpacked. Each store objects to the other's keys, and to `key`.
const REMOVE_OTHER_BROWSERS_KEYS = {
  chromium(manifest) {
    delete manifest.browser_specific_settings;
    delete manifest.background.scripts;
    delete manifest.action.default_area;
  },
  firefox(manifest) {
    delete manifest.minimum_chrome_version;
    delete manifest.background.service_worker;
  },
};

for (const [browser, removeKeys] of Object.entries(REMOVE_OTHER_BROWSERS_KEYS)) {
  const sourceDir = join(artifactsDir, browser);
  rmSync(sourceDir, { recursive: true, force: true });
  cpSync(source, sourceDir, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(sourceDir, "manifest.json")));
  delete manifest.key;
  removeKeys(manifest);
  writeFileSync(join(sourceDir, "manifest.json"), JSON.stringify(manifest, null, 2));
  const filename = `askance-${manifest.version}-${browser}.zip`;
  await webExt.cmd.build({ sourceDir, artifactsDir, filename, overwriteDest: true }, { showReadyMessage: false });
  console.log(join(artifactsDir, filename));
}

const { errors } = await webExt.cmd.lint({ sourceDir: join(artifactsDir, "firefox") }, { shouldExitProgram: false });
process.exitCode = errors.length > 0 ? 1 : 0;
