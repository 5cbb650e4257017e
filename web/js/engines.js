// Puts questions to the engines, and sees that each is answered whatever happens to the worker.

/** @import { EngineName, Order, Report } from "./runner.js" */

const BUILD = "@BUILD@";
/** How long a worker may take to say hello, and to finish one slice. */
const [GREETING_MS, SLICE_DEADLINE_MS] = [4000, 15000];

/** @typedef {{send(order: Order): void, close(): void}} Line */
/** @typedef {{order: Order, resolve(answer: any): void, reject(error: unknown): void, failed?: boolean}} Open */

/** @type {Map<number, Open>} */
const open = new Map();
/** @type {Promise<Line> | undefined} */
let line;
let [lastId, fresh] = [0, ""];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let deadline;

/** @param {import("./runner.js").Fault} fault */
export const refusal = ({ message, ...fields }) => Object.assign(new Error(message), fields);

/** @param {Report} report */
function hear({ id = 0, working, broken, answer, fault }) {
  clearTimeout(deadline);
  if (working) deadline = setTimeout(() => hear({ id: working, broken: "it stopped responding" }), SLICE_DEADLINE_MS);
  if (broken) return restart(id, broken);
  if (fault) open.get(id)?.reject(refusal(fault));
  else open.get(id)?.resolve(answer);
  open.delete(id);
}

/**
 * Starts a new engine and asks the open questions again. One that breaks two engines is refused.
 * @param {number} culprit @param {string} cause
 */
function restart(culprit, cause) {
  line?.then((old) => old.close());
  [line, fresh] = [undefined, `fresh=${Date.now()}.${++lastId}`];
  const question = open.get(culprit);
  if (question?.failed) {
    question.reject(refusal({ kind: "limit", message: `The engine could not answer: ${cause}` }));
    open.delete(culprit);
  } else if (question) question.failed = true;
  open.forEach(({ order }) => send(order));
}

/** A worker must share the page's origin, so one from elsewhere is imported by a stub. */
function spawn() {
  if (new URL(import.meta.url).origin === location.origin) {
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module", name: fresh });
  }
  const address = import.meta.url.replace(/[^/]*$/, "worker.js");
  const stub = URL.createObjectURL(new Blob([`import ${JSON.stringify(address)}`], { type: "text/javascript" }));
  setTimeout(() => URL.revokeObjectURL(stub), GREETING_MS);
  return new Worker(stub, { type: "module", name: fresh });
}

/** Fails where workers are forbidden, even silently, or a cache gave another release's. @returns {Promise<Line>} */
function workerLine() {
  return new Promise((resolve, reject) => {
    const worker = spawn();
    const close = () => {
      worker.onmessage = null;
      worker.terminate();
    };
    const giveUp = () => reject(close());
    const patience = setTimeout(giveUp, GREETING_MS);
    worker.onerror = giveUp;
    worker.onmessage = (greeting) => {
      clearTimeout(patience);
      if (greeting.data.build !== BUILD) {
        fresh ||= `build=${BUILD}`;
        return giveUp();
      }
      worker.onerror = null;
      worker.onmessage = (event) => hear(event.data);
      resolve({ send: (order) => worker.postMessage(order), close });
    };
  });
}

/** @returns {Promise<Line>} */
async function localLine() {
  const { createRunner } = await import("./runner.js");
  // On this thread no timer could fire during a slice, so no deadline is set.
  return { send: createRunner((report) => report.working || hear(report), fresh), close() {} };
}

/** @param {Order} order */
function send(order) {
  line ??= globalThis.document ? workerLine().catch(localLine) : localLine();
  line.then(
    (opened) => opened.send(order),
    (error) => hear({ id: order.id, broken: String(error) }),
  );
}

/** Starts to load an engine. @param {EngineName} engine */
export function warm(engine) {
  send({ id: 0, engine });
}

/**
 * @param {EngineName} engine @param {object} question @param {AbortSignal} [signal] Withdraws the question.
 * @returns {Promise<any>}
 */
export function ask(engine, question, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const order = { id: ++lastId, engine, question };
    open.set(order.id, { order, resolve, reject });
    send(order);
    const withdraw = () => {
      if (open.delete(order.id)) send({ id: order.id });
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", withdraw, { once: true });
  });
}
