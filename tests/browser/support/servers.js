// The loopback servers that browser tests use: the real Askance, and small stand-ins.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = () => mkdtempSync(join(tmpdir(), "askance-test-"));

export const PROGRAM = join(ROOT, ".venv", process.platform === "win32" ? "Scripts" : "bin", "askance");

/** `variables` takes the new home folder, and returns more of the environment. */
export async function startAskance(port = 0, variables = () => ({})) {
  const home = scratch();
  const env = { ...process.env, ASKANCE_HOME: home, XDG_CONFIG_HOME: home, ...variables(home) };
  const child = spawn(PROGRAM, ["serve", "--port", String(port)], { env });
  const server = { home, env, pid: child.pid, output: "" };
  const exited = once(child, "exit");
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        server.output += data;
        if (server.output.includes("Ctrl+C")) resolve();
      });
    }
    exited.then(() => reject(new Error(`Askance did not start: ${server.output}`)), reject);
  });
  server.port = Number(server.output.match(/127\.0\.0\.1:(\d+)/)[1]);
  server.extension = join(home, "browser-extension");
  server.stop = async () => {
    child.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  return server;
}

/** Serves `handle(request, response, body)` on a free port, and lists what it was asked. */
export async function listen(handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => []);
    requests.push(`${request.method} ${request.url}`);
    handle(request, response, Buffer.concat(chunks).toString());
  });
  server.on("connect", (request, socket) => {
    requests.push(`CONNECT ${request.url}`);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { port: server.address().port, requests, stop };
}

/** A news site: `publish` puts a page on it and returns its address. */
export async function startSite() {
  const pages = new Map();
  const site = await listen((request, response) => {
    const page = pages.get(request.url);
    if (!page) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      "Cache-Control": "no-store",
      ...page.headers,
    });
    response.end(page.html);
  });
  site.publish = (html, headers = {}, path = `/story-${pages.size}`) => {
    pages.set(path, { html, headers });
    return `http://127.0.0.1:${site.port}${path}`;
  };
  return site;
}
