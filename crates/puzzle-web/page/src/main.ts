/** Ties the page's parts together. All that it knows of the puzzles comes from the engine. */

import { onCancel, showWork } from "./busy";
import { setUpCheck } from "./check";
import { showInstallCommand } from "./compare";
import { byId, fill, h } from "./dom";
import { Engine } from "./engine";
import { setUpGenerator } from "./generate";
import { LARGEST_BYTES, setUpInput } from "./input";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";
import { setUpProbes } from "./probes";
import { setUpReveal } from "./reveal";

function credit({ name, source, author, url }: Puzzle): HTMLElement {
  const where = url ? h("a", { href: url, rel: "noreferrer" }, source) : source;
  return h("li", {}, `${name}: `, where, author && `, by ${author}`);
}

async function start(): Promise<void> {
  const engine = new Engine(showWork);
  const puzzles = await engine.run("list", { most_bytes: LARGEST_BYTES });
  onCancel(() => engine.cancel());
  showInstallCommand();
  const named = puzzles.map(({ name, source }) => `${name} (${source})`);
  fill(byId("puzzles", HTMLElement), `Puzzles: ${named.join(", ")}.`);
  fill(byId("credits", HTMLElement), ...puzzles.map(credit));

  const probes = setUpProbes(engine, puzzles);
  const check = setUpCheck(engine, Math.max(...puzzles.map(({ parts }) => parts)), probes);
  const reveal = setUpReveal(engine);
  const generator = setUpGenerator(engine, puzzles);
  let lastPuzzle: Puzzle | undefined;
  setUpInput(engine, puzzles, async (input) => {
    check(input);
    reveal(input);
    const accepted = await input;
    // An edit of the input leaves the visitor's own choices below as they are.
    if (!accepted || accepted.puzzle === lastPuzzle) return;
    lastPuzzle = accepted.puzzle;
    generator(accepted.puzzle);
    probes(accepted.puzzle);
  });
}

start().catch((error) =>
  new Panel(byId("input-status", HTMLElement)).show(() => Promise.reject(error)),
);
