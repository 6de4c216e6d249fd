/** Ties the page's parts together. All that it knows of the puzzles comes from the engine. */

import { showWork } from "./busy";
import { setUpCheck } from "./check";
import { byId, fill, h } from "./dom";
import { Engine } from "./engine";
import { setUpInput } from "./input";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";
import { setUpReveal } from "./reveal";
import { setUpTools } from "./tools";

function credit({ name, source, author, url }: Puzzle): HTMLElement {
  const where = url ? h("a", { href: url, rel: "noreferrer" }, source) : source;
  return h("li", {}, `${name}: `, where, author && `, by ${author}`);
}

async function start(): Promise<void> {
  const engine = new Engine(showWork);
  byId("cancel", HTMLButtonElement).onclick = () => engine.cancel();
  const puzzles = await engine.run("list", {});
  fill(byId("credits", HTMLElement), ...puzzles.map(credit));

  const check = setUpCheck(engine, Math.max(...puzzles.map(({ parts }) => parts)));
  const reveal = setUpReveal(engine);
  const tools = setUpTools(engine, puzzles);
  setUpInput(engine, puzzles, async (input) => {
    check(input);
    reveal(input);
    const accepted = await input;
    if (accepted) tools(accepted.puzzle);
  });
}

start().catch((error) =>
  new Panel(byId("input-status", HTMLElement)).show(() => Promise.reject(error)),
);
