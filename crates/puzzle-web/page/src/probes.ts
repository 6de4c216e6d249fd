/** Chooses whose probes are shown. */

import { showCompareCommand } from "./compare";
import { chosenPart, offerParts } from "./controls";
import { byId, fill } from "./dom";
import type { Engine } from "./engine";
import { interview } from "./interview";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";

/** Turns to a puzzle, and to a part if one is given. Each part keeps its answers. */
export type TurnTo = (puzzle: Puzzle, part?: number) => void;

export function setUpProbes(engine: Engine, puzzles: Puzzle[]): TurnTo {
  const choice = byId("probe-puzzle", HTMLSelectElement);
  const parts = byId("probe-part", HTMLFieldSetElement);
  const place = byId("probing", HTMLElement);
  const interviews = new Map<string, Panel>();
  /** Part 1 is shown at first, but that is no choice of the visitor's. */
  let isPartChosen = false;

  function start(puzzle: Puzzle, part: number): Panel {
    const panel = new Panel();
    panel.show(async (signal) => {
      const listed = await engine.run("probes", { puzzle: puzzle.name, part }, undefined, signal);
      return interview(engine, puzzle, part, listed, signal, goToPart);
    });
    return panel;
  }

  const turnTo: TurnTo = (puzzle, wanted) => {
    choice.value = puzzle.name;
    const exists = (wanted ?? chosenPart(parts)) <= puzzle.parts;
    offerParts(parts, puzzle.parts, exists ? wanted : 1);
    isPartChosen = exists && (isPartChosen || wanted !== undefined);
    const part = chosenPart(parts);
    const key = `${puzzle.name} ${part}`;
    const panel = interviews.get(key) ?? start(puzzle, part);
    interviews.set(key, panel);
    // Putting it in again would take the keyboard's focus away.
    if (!panel.element.isConnected) fill(place, panel.element);
    showCompareCommand(puzzle, isPartChosen ? part : undefined);
  };
  const turnToChosen = (part?: number) => {
    const puzzle = puzzles[choice.selectedIndex];
    if (puzzle) turnTo(puzzle, part);
  };
  const goToPart = (part: number) => {
    turnToChosen(part);
    parts.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
    byId("probes", HTMLElement).scrollIntoView();
  };
  choice.append(...puzzles.map(({ name }) => new Option(name)));
  choice.onchange = () => turnToChosen();
  // Unlike a change, a click also comes from the part that is already shown. Arrow keys click too.
  parts.onclick = ({ target }) => {
    if (target instanceof HTMLInputElement) turnToChosen(chosenPart(parts));
  };
  turnToChosen();
  return turnTo;
}
