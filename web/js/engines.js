// Puts requests to the engines, and sees that each is answered whatever happens to the worker.

import { ENGINES } from "./modules.js";

/** @import { Failure, Order, Report, Task } from "./runner.js" */

const RELEASE = "@BUILD@";
/** How long requests wait for a worker to say hello. */
const GREETING_MS = 4000;
/** How long after a worker has failed to start another is tried. */
const RESPAWN_MS = 5000;
/** How long a worker may take over one slice. */
const SLICE_DEADLINE_MS = 15000;

/** A way to reach a runner. @typedef {{send(order: Order): void, close(): void}} Channel */
/** @typedef {{task: Task, resolve(answer: any): void, reject(failure: unknown): void, channel?: Promise<Channel>, hasBroken?: boolean}} Open */

/** @type {Map<number, Open>} */
const open = new Map();
/** The worker's channel, and a promise that fails once the worker is late. @type {[Promise<Channel>, Promise<never>] | undefined} */
let worker;
/** The channel to a runner on this thread. @type {Promise<Channel> | undefined} */
let local;
let lastId = 0;
/** The largest size of engine that has been needed. It does the work of the smaller ones too, so that one is enough. */
let size = 0;
/** Empty until an engine breaks down; then a text that no runner has had before. */
let fresh = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let deadline;

/** @param {string} file */
const beside = (file) => import.meta.url.replace(/[^/]*$/, file);

/**
 * Imports one of our scripts. If that fails or gives another release's, it tries a fresh address.
 * @template Script @param {string} name @param {() => Promise<Script>} plainly @returns {Promise<Script>}
 */
export async function importScript(name, plainly) {
  /** @type {any} */
  const script = await plainly().catch(() => undefined);
  if (script?.BUILD === RELEASE) return script;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ beside(`${name}.js?fresh=${Date.now()}`)).catch(() => {
    throw { kind: "unavailable", cause: "a part of this widget could not be downloaded. Check your connection" };
  });
}

/** @param {Report} report */
function receive({ id = 0, working, broken, answer, failure }) {
  if (working !== undefined) clearTimeout(deadline);
  if (working) deadline = setTimeout(() => restart(working, "it stopped responding"), SLICE_DEADLINE_MS);
  if (broken) return restart(id, broken);
  if (failure?.kind === "leftOut" && askLargerEngine(id)) return;
  if (failure) open.get(id)?.reject(failure);
  else open.get(id)?.resolve(answer);
  open.delete(id);
}

/** Says whether there is a larger engine than the one that lacked this request, or its game. @param {number} id */
function askLargerEngine(id) {
  const request = open.get(id);
  if (!request || request.task.size === ENGINES.length - 1) return false;
  request.task = sized({ ...request.task, size: request.task.size + 1 });
  request.channel = send({ id, ...request.task });
  return true;
}

/** @template {{size: number}} Sized @param {Sized} task */
function sized(task) {
  size = Math.max(size, task.size);
  return { ...task, size };
}

/**
 * Starts a new runner and makes the open requests again. One that breaks two runners is refused.
 * @param {number} culprit @param {string} cause
 */
function restart(culprit, cause) {
  clearTimeout(deadline);
  for (const channel of [worker?.[0], local]) channel?.then((old) => old.close(), ignore);
  [worker, local, fresh] = [undefined, undefined, `${Date.now()}.${++lastId}`];
  const request = open.get(culprit);
  if (request?.hasBroken)
    receive({ id: culprit, failure: { kind: "limit", cause: `the solver could not answer: ${cause}` } });
  else if (request) request.hasBroken = true;
  open.forEach((request, id) => (request.channel = send({ id, ...request.task })));
}

function ignore() {}

/** A worker must share the page's origin, so one from elsewhere is imported by a stub. */
function spawn() {
  if (new URL(import.meta.url).origin === origin) {
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module", name: fresh });
  }
  const stub = new Blob([`import ${JSON.stringify(beside("worker.js"))}`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(stub), { type: "module", name: fresh });
}

/** Fails where workers are forbidden, or a cache gave another release's. @returns {Promise<Channel>} */
function openWorker() {
  return new Promise((resolve, reject) => {
    const thread = spawn();
    const close = () => {
      thread.onmessage = null;
      thread.terminate();
    };
    thread.onerror = () => reject(close());
    thread.onmessage = (greeting) => {
      if (greeting.data.build !== RELEASE) {
        // This mends the cache for the next worker.
        for (const file of ["worker.js", "runner.js"]) fetch(beside(file), { cache: "reload" }).catch(ignore);
        return reject(close());
      }
      thread.onerror = null;
      thread.onmessage = (event) => receive(event.data);
      resolve({ send: (order) => thread.postMessage(order), close });
    };
  });
}

/** @returns {Promise<Channel>} */
async function openLocal() {
  const { createRunner } = await importScript("runner", () => import("./runner.js"));
  // On this thread no timer could fire during a slice, so no deadline is set.
  return createRunner(({ working, ...report }) => working || receive(report), fresh);
}

function localChannel() {
  local ??= openLocal();
  local.catch(() => (local = undefined));
  return local;
}

/** The worker, or this thread for as long as the worker is late or missing. */
function chooseChannel() {
  if (!globalThis.document) return localChannel();
  if (!worker) {
    worker = [openWorker(), new Promise((_, reject) => setTimeout(reject, GREETING_MS))];
    worker[0].catch(() => setTimeout(() => (worker = undefined), RESPAWN_MS));
  }
  return Promise.race(worker).catch(localChannel);
}

/** @param {Order} order */
function send(order) {
  const channel = chooseChannel();
  channel.then(
    (opened) => opened.send(order),
    (failure) => receive({ id: order.id, failure }),
  );
  return channel;
}

/** Starts to load an engine of at least that size. @param {number} size */
export function warm(size) {
  send(sized({ id: 0, size }));
}

/**
 * Rejects with a {@link Failure}, or with the signal's reason.
 * @param {Task} wanted Its size is the least that may do. @param {AbortSignal} [signal] Withdraws the request.
 * @returns {Promise<any>}
 */
export function ask(wanted, signal) {
  const task = sized(wanted);
  const id = ++lastId;
  const withdraw = () => {
    open.get(id)?.channel?.then((channel) => channel.send({ id }), ignore);
    open.get(id)?.reject(signal?.reason);
    open.delete(id);
  };
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", withdraw);
    open.set(id, { task, resolve, reject, channel: send({ id, ...task }) });
  }).finally(() => signal?.removeEventListener("abort", withdraw));
}
