// Takes turns between open questions, a short slice each. It runs in the worker, or on the caller's
// own thread where there is none.

/** Replaced by `scripts/build`, so that files from different builds can tell. */
export const BUILD = "@BUILD@";

const SLICE_MS = 12;

/** @typedef {{kind: "input" | "limit", message: string, offset?: number}} Fault */
/** @typedef {{answer?: unknown, fault?: Fault}} Ending */
/** @typedef {{work(ms: number): Ending | undefined, free(): void}} Job */
/** @typedef {{start(question: object): Job}} Engine */
/** @typedef {keyof typeof ENGINES} EngineName */
/** An order with no question loads its engine; one with no engine withdraws its question.
 * @typedef {{id: number, engine?: EngineName, question?: object}} Order */
/** `working` is the question about to get a slice, and 0 after it. `broken` spoils the runner.
 * @typedef {Ending & {id?: number, working?: number, broken?: string}} Report */

// Written out in full, so that bundlers can follow them.
const ENGINES = {
  solver: { glue: () => import("./solver.js"), wasm: new URL("./solver_bg.wasm", import.meta.url) },
  games: { glue: () => import("./games.js"), wasm: new URL("./games_bg.wasm", import.meta.url) },
  numbers: { glue: () => import("./numbers.js"), wasm: new URL("./numbers_bg.wasm", import.meta.url) },
  pictures: { glue: () => import("./pictures.js"), wasm: new URL("./pictures_bg.wasm", import.meta.url) },
};

/** @param {URL} url @param {boolean} fresh @returns {Promise<BufferSource>} */
async function readBytes(url, fresh) {
  const files = "node:fs/promises";
  if (url.protocol === "file:") return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  const response = await fetch(url, { cache: fresh ? "reload" : "default" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

/**
 * A module holds its instance for good, so a fresh instance needs a fresh address. That also gets
 * past a cache that holds half of an older release.
 * @param {EngineName} name @param {string} fresh @returns {Promise<Engine>}
 */
async function load(name, fresh) {
  const { glue, wasm } = ENGINES[name];
  const anew = () =>
    import(/* @vite-ignore */ /* webpackIgnore: true */ new URL(`${name}.js?${fresh}`, wasm).href).catch(glue);
  const [module, bytes] = await Promise.all([fresh ? anew() : glue(), readBytes(wasm, Boolean(fresh))]);
  await module.default({ module_or_path: bytes });
  return module;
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
 * @returns {(order: Order) => Promise<void>}
 */
export function createRunner(report, fresh) {
  /** @type {Partial<Record<EngineName, Promise<Engine>>>} */
  const engines = {};
  /** Open questions in order of turn; without a job while their engine loads. @type {Map<number, Job | undefined>} */
  const jobs = new Map();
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
      } catch (error) {
        breakDown(id, error);
      }
      if (jobs.size) await nextTask();
    }
    running = false;
  }

  return async ({ id, engine, question }) => {
    if (broken) return;
    try {
      if (!engine) {
        jobs.get(id)?.free();
        return void jobs.delete(id);
      }
      if (question) jobs.set(id, undefined);
      const loaded = await (engines[engine] ??= load(engine, fresh));
      if (question && jobs.delete(id)) jobs.set(id, loaded.start(question));
      if (!running) await run();
    } catch (error) {
      breakDown(id, error);
    }
  };
}
