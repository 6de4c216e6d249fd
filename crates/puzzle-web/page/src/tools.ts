/** The generator, and the command that tests a whole program. */

import { byId, copyable, fill, h } from "./dom";
import type { Engine } from "./engine";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";

/** Returns what to call when it is known which puzzle the visitor works on. */
export function setUpTools(engine: Engine, puzzles: Puzzle[]): (puzzle: Puzzle) => void {
  const choice = byId("generate-puzzle", HTMLSelectElement);
  const status = new Panel(byId("generate-status", HTMLElement));
  choice.append(...puzzles.map(({ name }) => new Option(name)));

  byId("generate", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const seed = byId("seed", HTMLInputElement).valueAsNumber;
    const size = byId("size", HTMLInputElement).valueAsNumber || undefined;
    const download = `${choice.value}-${seed}.txt`;
    status.show(async (signal) => {
      const text = await engine.run(
        "generate",
        { puzzle: choice.value, seed, size },
        undefined,
        signal,
      );
      const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
      signal.addEventListener("abort", () => URL.revokeObjectURL(href));
      const link = h("a", { href, download }, download);
      link.click();
      return [h("p", { className: "quiet" }, "Generated ", link, ".")];
    });
  };

  const showCommand = (name: string) =>
    fill(
      byId("command", HTMLElement),
      copyable("The compare command", `puzzles compare ${name} -- python3 solve.py`),
    );
  choice.onchange = () => showCommand(choice.value);
  showCommand(choice.value);
  return ({ name }) => {
    choice.value = name;
    showCommand(name);
  };
}
