// The page's one worker. Its name tells it whether it replaces one that broke down.

import { BUILD, createRunner } from "./runner.js";

const take = createRunner((report) => postMessage(report), self.name);
addEventListener("message", (event) => take(event.data));
postMessage({ build: BUILD });
