// The page's one worker. Its name tells it whether it replaces one that broke down.

import { RELEASE, createRunner } from "./runner.js";

/** One full engine fits. An engine cannot give memory back, so past this the whole worker is replaced. */
const MAX_BYTES = 384 << 20;

const runner = createRunner((report) => postMessage(report), self.name, MAX_BYTES);
addEventListener("message", (event) => runner.send(event.data));
postMessage({ build: RELEASE });
