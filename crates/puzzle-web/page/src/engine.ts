/** Gives the worker one job at a time. Cancelling a job that runs ends the worker. */

import type { FromWorker, Jobs, Stage, ToWorker } from "./jobs";

declare const WORKER_SOURCE: string;
declare const ENGINE_BASE64: string;

interface Pending {
  message: ToWorker;
  resolve: (report: string) => void;
  reject: (reason: Error) => void;
}

/** The job's result is no longer wanted, so nothing should be shown for it. */
export class Superseded extends Error {}

/** The visitor has stopped the job. */
export class Cancelled extends Error {}

export class Engine {
  readonly #script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  readonly #module = Uint8Array.from(atob(ENGINE_BASE64), (byte) => byte.charCodeAt(0));
  /** The first is the one that runs. */
  readonly #queue: Pending[] = [];
  #worker: Worker | undefined;

  /** `watch` hears when work starts, how it goes on, and when there is none. */
  constructor(private readonly watch: (state: Stage | "started" | "idle") => void) {}

  async run<Job extends keyof Jobs>(
    job: Job,
    options: Jobs[Job][0],
    bytes: Uint8Array = new Uint8Array(),
    signal?: AbortSignal,
  ): Promise<Jobs[Job][1]> {
    if (signal?.aborted) throw new Superseded();
    const report = await new Promise<string>((resolve, reject) => {
      const pending = {
        message: { job: JSON.stringify({ job, ...options }), bytes },
        resolve,
        reject,
      };
      signal?.addEventListener("abort", () => this.#drop(pending, new Superseded()));
      if (this.#queue.push(pending) === 1) this.#startNext();
    });
    return JSON.parse(report);
  }

  cancel(): void {
    for (const pending of this.#queue.toReversed()) this.#drop(pending, new Cancelled());
  }

  #drop(pending: Pending, reason: Error): void {
    const place = this.#queue.indexOf(pending);
    if (place < 0) return;
    this.#queue.splice(place, 1);
    pending.reject(reason);
    if (place === 0) {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#startNext();
    }
  }

  #startNext(): void {
    const [next] = this.#queue;
    this.watch(next ? "started" : "idle");
    if (!next) return;
    this.#worker ??= this.#newWorker();
    this.#worker.postMessage(next.message);
  }

  #newWorker(): Worker {
    const worker = new Worker(this.#script);
    worker.postMessage({ engine: this.#module } satisfies ToWorker);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.#worker) return;
      if ("stage" in data) return this.watch(data.stage);
      const done = this.#queue.shift();
      this.#startNext();
      if ("report" in data) done?.resolve(data.report);
      else done?.reject(new Error(data.error));
    };
    worker.onerror = ({ message }) => {
      const [running] = this.#queue;
      if (running && worker === this.#worker)
        this.#drop(running, new Error(`the engine failed: ${message}`));
    };
    return worker;
  }
}
