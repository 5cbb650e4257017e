// Takes turns between open requests, a short slice each. It runs in the worker, or on the caller's
// own thread where there is none.

import { ENGINES } from "./modules.js";

export const RELEASE = "@BUILD@";

const SLICE_MS = 12;
/** A download that makes no progress for this long has failed. */
const STALL_MS = 15_000;

/** @typedef {{kind: "input" | "limit" | "unavailable" | "leftOut", cause: string, offset?: number}} Failure */
/** @typedef {{answer?: unknown, failure?: Failure}} Ending */
/** @typedef {{work(ms: number): Ending | undefined, free(): void}} Job */
/** @typedef {{start(name: string, request: object, budgetMs: number): Job, memory: WebAssembly.Memory}} Engine */

/** A request of `crates/protocol`, with the name of its type. `size` is a place in `ENGINES`.
 * @typedef {{size: number, name: string, request: object, budgetMs: number}} Task */
/** An order with no name loads its engine; one with no size withdraws its request.
 * @typedef {{id: number} & Partial<Task>} Order */
/** `working` is the request about to get a slice, and 0 after it. `broken` spoils the runner.
 * @typedef {Ending & {id?: number, working?: number, broken?: string}} Report */

/** @param {URL} url @param {boolean} fresh @param {AbortSignal} signal @param {() => void} onProgress @returns {Promise<BufferSource>} */
async function readBytes(url, fresh, signal, onProgress) {
  const files = "node:fs/promises";
  if (url.protocol === "file:") return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  const response = await fetch(url, { cache: fresh ? "reload" : "default", signal });
  if (!response.ok) throw Object.assign(new Error(response.statusText), { status: response.status });
  const watched = new TransformStream({
    transform(chunk, stream) {
      onProgress();
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(watched)).arrayBuffer();
}

/**
 * A module holds its instance for good, so a fresh instance needs a fresh address. That also gets
 * past a cache that holds part of an older release, or that remembers a failure.
 * @param {number} size @param {string} fresh @returns {Promise<Engine>}
 */
async function instantiate(size, fresh) {
  const { name, script } = ENGINES[size];
  const wasm = ENGINES[size].wasm();
  const anew = () =>
    import(/* @vite-ignore */ /* webpackIgnore: true */ new URL(`${name}.js?fresh=${fresh}`, wasm).href).catch(script);
  const control = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const onProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), STALL_MS);
  };
  onProgress();
  /** An import cannot be aborted, so it is only given up on. @type {Promise<never>} */
  const stalled = new Promise((_, reject) => (control.signal.onabort = () => reject(control.signal.reason)));
  const both = Promise.all([fresh ? anew() : script(), readBytes(wasm, Boolean(fresh), control.signal, onProgress)]);
  const [module, bytes] = await Promise.race([both, stalled]).finally(() => clearTimeout(timer));
  if (!fresh && module.BUILD !== RELEASE) throw new Error("The script is stale.");
  const { memory } = await module.default({ module_or_path: bytes });
  return { start: module.start, memory };
}

/** Rejects with a {@link Failure}. @param {number} size @param {string} fresh */
async function load(size, fresh) {
  try {
    return await instantiate(size, fresh).catch((error) => {
      if (error.name === "AbortError") throw error;
      return instantiate(size, `${fresh}.${Date.now()}`);
    });
  } catch (/** @type {any} */ error) {
    let cause = "the solver could not be downloaded. Check your connection";
    if (error.name === "AbortError") cause = "the download of the solver has stalled. Check your connection";
    if (error.status) cause = `the solver could not be downloaded: the server answered ${error.status}`;
    if (error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError) {
      cause = "the solver could not be started. Its file is damaged, or this page does not allow WebAssembly";
    }
    throw { kind: "unavailable", cause };
  }
}

/** Lets messages and clicks in. A timer would be slowed to once a second in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {(report: Report) => void} report
 * @param {string} fresh Empty at first; after a breakdown, a text not used before.
 * @param {number} maxBytes The runner breaks down if its engines hold more memory than this, together.
 * @returns {{send(order: Order): Promise<void>, close(): void}}
 */
export function createRunner(report, fresh, maxBytes = Infinity) {
  /** @type {(Promise<Engine> | undefined)[]} */
  const engines = [];
  /** Open requests in order of turn; without a job while their engine loads. @type {Map<number, Job | undefined>} */
  const jobs = new Map();
  /** @type {Set<WebAssembly.Memory>} */
  const memories = new Set();
  const bytesHeld = () => [...memories].reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  let [running, broken] = [false, false];

  /** @param {number} id @param {unknown} error */
  function breakDown(id, error) {
    if (!broken) report({ id, broken: String(error) });
    broken = true;
  }

  async function run() {
    running = true;
    // A job that is put back joins the end of this same iteration.
    for (const [id, job] of jobs) {
      if (broken) break;
      if (!job) continue;
      jobs.delete(id);
      report({ working: id });
      try {
        const ending = job.work(SLICE_MS);
        if (ending) job.free();
        else jobs.set(id, job);
        report({ working: 0, ...(ending && { id, ...ending }) });
        if (bytesHeld() > maxBytes) breakDown(id, "it needs more memory than a page may use");
      } catch (error) {
        breakDown(id, error);
      }
      if (jobs.size) await nextTask();
    }
    running = false;
  }

  /** An engine that failed to load is tried again for the next request. @param {number} size @param {number} id */
  function loaded(size, id) {
    return (engines[size] ??= load(size, fresh)).catch((failure) => {
      engines[size] = undefined;
      if (jobs.delete(id)) report({ id, failure });
    });
  }

  /** @param {Order} order */
  async function send({ id, size, name = "", request = {}, budgetMs = 0 }) {
    if (broken) return;
    try {
      if (size === undefined) {
        jobs.get(id)?.free();
        return void jobs.delete(id);
      }
      if (name) jobs.set(id, undefined);
      const module = await loaded(size, id);
      if (module) memories.add(module.memory);
      if (module && name && jobs.delete(id)) jobs.set(id, module.start(name, request, budgetMs));
      if (!running) await run();
    } catch (error) {
      breakDown(id, error);
    }
  }

  return { send, close: () => void (broken = true) };
}
