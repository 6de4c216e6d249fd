/** Runs each job on the real engine, and lets the compiler compare the reports with `jobs.ts`. */

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { initSync, run } from "../bindings/puzzle_web.js";
import type { Jobs } from "../src/jobs";
import { paths } from "./agreement";
import { fixture, json } from "./visitor";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const GUIDE = "rps/real-size.txt";
const MARKET = "monkey-market/example.txt";
const NO_FLOW = "whirlpool/no-flow.txt";
const RIGHT_IN_PART_2 = json("probes", "rps", "--part=2").map(({ answer }) => answer);

/** Between them, a job's samples must use every option, and bring out every key of its report. */
const SAMPLES: { [Job in keyof Jobs]: [options: Jobs[Job][0], fixture?: string][] } = {
  list: [[{ most_bytes: 1000 }]],
  open: [
    [{ name: "a" }, "rps/pasted-from-a-page.txt"],
    [{ name: "a" }, "rps/invalid/web-page.txt"],
    [{ name: "a", puzzle: "rps" }, MARKET],
  ],
  solve: [[{ puzzle: "whirlpool" }, NO_FLOW]],
  check: [
    [{ puzzle: "rps", part: 2, answer: "13212" }, GUIDE],
    [{ puzzle: "rps", part: 1, answer: "12658" }, GUIDE],
    [{ puzzle: "rps", part: 1, answer: "15" }, "rps/example.txt"],
    [{ puzzle: "rps", part: 1, answer: "12" }, "rps/example.txt"],
  ],
  probes: [[{ puzzle: "rps", part: 1 }], [{ puzzle: "rps", part: 2 }]],
  "judge-probes": [
    [{ puzzle: "monkey-market", part: 1, answers: ["1110806"] }],
    [{ puzzle: "rps", part: 1, answers: ["3333"] }],
    [{ puzzle: "rps", part: 2, answers: RIGHT_IN_PART_2 }],
    [{ puzzle: "monkey-market", part: 2, answers: ["22"] }],
    [{ puzzle: "whirlpool", part: 1, answers: ["1"] }],
    [{ puzzle: "whirlpool", part: 1, answers: ["110", "1"] }],
  ],
  explain: [
    [{ puzzle: "whirlpool", part: 1 }, NO_FLOW],
    [{ puzzle: "whirlpool", part: 2 }, NO_FLOW],
    [{ puzzle: "whirlpool", part: 1 }, "whirlpool/one-cell.txt"],
    [{ puzzle: "whirlpool", part: 3 }, "whirlpool/example.txt"],
  ],
  chart: [[{ puzzle: "rps", part: 1, look: { width: 300, text_size: 14, dark: true } }, GUIDE]],
  trace: [
    [{ puzzle: "monkey-market", part: 2, choice: "1,1,1,1" }, MARKET],
    [{ puzzle: "whirlpool", part: 1, step: 1 }, NO_FLOW],
  ],
  "trace-text": [[{ puzzle: "monkey-market", part: 2, step: 1, choice: "1,1,1,1" }, MARKET]],
  generate: [[{ puzzle: "rps", seed: 1, size: 2 }]],
};

test("every key and type in jobs.ts is the engine's", () => {
  Object.assign(globalThis, { reportProgress: () => {} });
  initSync({ module: readFileSync(here("../bindings/puzzle_web_bg.wasm")) });
  const lines = [
    `import type { Jobs } from ${JSON.stringify(here("../src/jobs"))};`,
    `import type { Paths, WithMoreKeys } from ${JSON.stringify(here("agreement"))};`,
  ];
  for (const [job, samples] of Object.entries(SAMPLES)) {
    const exchanges = samples.map(([options, name]) => {
      const bytes = name ? readFileSync(fixture(name)) : new Uint8Array();
      return [options, JSON.parse(run(JSON.stringify({ job, ...options }), bytes))];
    });
    const seen = [...new Set(paths(exchanges))].map((path) => `"${path}"`).join(" | ");
    lines.push(
      `${JSON.stringify(exchanges)} satisfies WithMoreKeys<Jobs["${job}"]>[];`,
      // An optional key with a wrong name passes the line above. Here it is reported as missing.
      `({}) satisfies Record<Exclude<Paths<Jobs["${job}"]>, ${seen}>, "seen">;`,
    );
  }
  const file = test.info().outputPath("reports.ts");
  writeFileSync(file, lines.join("\n"));
  const tsc = here("../node_modules/typescript/bin/tsc");
  const words = [tsc, "--ignoreConfig", "--strict", "--noEmit", "--module", "preserve", file];
  const { stdout, status } = spawnSync(process.execPath, words, { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
