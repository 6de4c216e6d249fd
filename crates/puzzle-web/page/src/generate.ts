/** Generates an input, of a size that this page takes. */

import { download } from "./controls";
import { byId } from "./dom";
import type { Engine } from "./engine";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";

/** Returns what to call when it is known which puzzle the visitor works on. */
export function setUpGenerator(engine: Engine, puzzles: Puzzle[]): (puzzle: Puzzle) => void {
  const choice = byId("generate-puzzle", HTMLSelectElement);
  const sizeField = byId("size", HTMLInputElement);
  const status = new Panel(byId("generate-status", HTMLElement));
  choice.append(...puzzles.filter(({ sizes }) => sizes).map(({ name }) => new Option(name)));

  function offer({ name, sizes }: Puzzle): void {
    if (!sizes) return;
    choice.value = name;
    Object.assign(sizeField, { max: sizes.largest, placeholder: sizes.real });
    byId("size-label", HTMLElement).textContent =
      `Size: 1 to ${sizes.largest.toLocaleString("en")} ${sizes.unit}`;
  }
  const offerChosen = () => puzzles.filter(({ name }) => name === choice.value).forEach(offer);
  choice.onchange = offerChosen;
  offerChosen();

  byId("generate", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const seed = byId("seed", HTMLInputElement).valueAsNumber;
    const options = { puzzle: choice.value, seed, size: sizeField.valueAsNumber || undefined };
    status.show(async (signal) => {
      const text = await engine.run("generate", options, undefined, signal);
      return [download(`${options.puzzle}-${seed}.txt`, text, signal)];
    });
  };
  return offer;
}
