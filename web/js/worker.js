// The page's one worker. Its name tells it whether it replaces one that broke down.

import { RELEASE, createRunner } from "./runner.js";

const runner = createRunner((report) => postMessage(report), self.name);
addEventListener("message", (event) => runner.send(event.data));
postMessage({ build: RELEASE });
