// Starts a real browser that can reach loopback and nothing else.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const PROGRAMS = {
  chromium: { names: ["chromium", "chromium-browser"], variable: "ASKANCE_CHROMIUM", apt: "chromium" },
  firefox: { names: ["firefox-esr", "firefox"], variable: "ASKANCE_FIREFOX", apt: "firefox-esr" },
};
export const BROWSERS = Object.keys(PROGRAMS);

export function findBrowser(name) {
  const { names, variable, apt } = PROGRAMS[name];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((one) => join(folder, one)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (found) return found;
  throw new Error(`${name} is missing. Install it (Debian: apt install ${apt}), or set ${variable} to its path.`);
}

/** Every request that is not for loopback goes to `proxyPort`, where nothing is passed on. */
export function launch(name, proxyPort, { idleAfter = 300_000, ...options } = {}) {
  const common = { executablePath: findBrowser(name), defaultViewport: { width: 1200, height: 800 }, ...options };
  if (name === "chromium") {
    const args = [
      `--proxy-server=127.0.0.1:${proxyPort}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      "--disable-component-update",
      "--disable-quic",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ];
    return puppeteer.launch({ ...common, pipe: true, enableExtensions: true, args });
  }
  const extraPrefsFirefox = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.native-is-localhost": true,
    "network.trr.mode": 5,
    "extensions.background.idle.timeout": idleAfter,
  };
  return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
}
