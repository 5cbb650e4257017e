// Drives Debian's Firefox and WebKit, which Playwright cannot: one by WebDriver BiDi, the other by WebDriver.
// Each gives `visit(url)`, `evaluate(source)`, `perform(actions)` and `close()`.

import { execSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { serve } from "./fixtures.js";

const isInstalled = (program) => spawnSync("which", [program]).status === 0;

const mouse = (actions) => [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }];

async function freePort() {
  const server = await serve(() => {});
  server.close();
  return new URL(server.origin).port;
}

/** Starts a program, and gives a function that stops it with all that it started. */
function start(program, words, env) {
  const child = spawn(program, words, { stdio: "ignore", detached: true, env: { ...process.env, ...env } });
  return () => process.kill(-child.pid, "SIGKILL");
}

/** Tries until the browser is listening. */
async function patiently(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 120) throw error;
      await sleep(500);
    }
  }
}

export async function firefox() {
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), "coppice-firefox-"))];
  const stop = start(
    isInstalled("firefox-esr") ? "firefox-esr" : "firefox",
    ["--headless", "--profile", profile, "--remote-debugging-port", port],
    {
      HOME: profile,
    },
  );
  const connect = (resolve, reject) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
    socket.on("open", () => resolve(socket)).on("error", reject);
  };
  const [socket, waiting] = [await patiently(() => new Promise(connect)), []];
  socket.on("message", (text) => waiting[JSON.parse(text).id]?.(JSON.parse(text)));
  async function send(method, params) {
    const reply = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })),
    );
    if (reply.error || reply.result.exceptionDetails) throw new Error(JSON.stringify(reply));
    return reply.result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1000, height: 1000 } });
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(source) {
      const expression = `JSON.stringify((${source}) ?? null)`;
      return JSON.parse(
        (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result.value,
      );
    },
    perform: (actions) => send("input.performActions", { context, actions: mouse(actions) }),
    close() {
      socket.terminate();
      stop();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export async function webkit() {
  const port = await freePort();
  const stop = start("xvfb-run", ["-a", "-s", "-screen 0 1200x1200x24", "WebKitWebDriver", `--port=${port}`]);
  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  const binary = execSync("find /usr/lib /usr/libexec -name MiniBrowser", { encoding: "utf8" }).split("\n")[0];
  const capabilities = {
    alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation", "--geometry=1100x1100"] } },
  };
  const { sessionId } = await patiently(() => send("", { capabilities }));
  return {
    visit: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (source) => send(`/${sessionId}/execute/sync`, { script: `return ${source}`, args: [] }),
    perform: (actions) => send(`/${sessionId}/actions`, { actions: mouse(actions) }),
    close: stop,
  };
}
