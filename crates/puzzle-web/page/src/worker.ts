/** Runs the engine off the page's thread. */

import { initSync, run } from "../bindings/puzzle_web.js";
import type { FromWorker, ToWorker } from "./jobs";

const send = (message: FromWorker) => postMessage(message);

Object.assign(globalThis, {
  reportProgress: (doing: string, done: number, total: number) =>
    send({ stage: { doing, done, total } }),
});

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("engine" in data) {
    initSync({ module: data.engine });
    return;
  }
  try {
    send({ report: run(data.job, data.bytes) });
  } catch (error) {
    // Anything but a message has broken the engine, and ends this worker.
    if (typeof error !== "string") throw error;
    send({ error });
  }
};
