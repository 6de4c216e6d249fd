/** Shows the probes one at a time, until the answers tell which rule a program breaks. */

import { showCompareCommand } from "./compare";
import { button, chosenPart, copyable, offerParts } from "./controls";
import { byId, type Child, fill, h, prose } from "./dom";
import type { Engine } from "./engine";
import type { Jobs, Probe, Puzzle } from "./jobs";
import { Panel } from "./panel";
import { describeProgress, describeVerdict } from "./probe-report";
import { traceView } from "./trace";

/** Of a longer probe, the box shows only the start: see `.copyable .scroller`. */
const LINES_IN_VIEW = 7;

/** What the engine takes in place of an answer that was never printed. */
const CRASH = "crash";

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
      return interview(engine, puzzle, part, listed, signal, turnToChosen);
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
  choice.append(...puzzles.map(({ name }) => new Option(name)));
  choice.onchange = () => turnToChosen();
  // Unlike a change, a click also comes from the part that is already shown. Arrow keys click too.
  parts.onclick = ({ target }) => {
    if (target instanceof HTMLInputElement) turnToChosen(chosenPart(parts));
  };
  turnToChosen();
  return turnTo;
}

/** Asks for one answer after another, for as long as the engine wants more. */
function interview(
  engine: Engine,
  puzzle: Puzzle,
  part: number,
  { probes, assumption }: Jobs["probes"][1],
  lifetime: AbortSignal,
  turnToPart: (part: number) => void,
): Child[] {
  const question = h("div", { ariaLive: "polite" });
  const field = h("input", { required: true, autocomplete: "off", spellcheck: false });
  const form = h(
    "form",
    { className: "row fields" },
    h("label", { className: "grow" }, "What your program printed", field),
    h("button", { className: "primary" }, "Submit"),
    button("It crashed", () => submit(CRASH)),
  );
  const result = new Panel(h("div", { ariaLive: "polite", tabIndex: -1 }), lifetime);
  const list = h("ol", { className: "given", ariaLabel: "Your answers so far" });
  const goOn = button("Go on with the next probe", () => goTo(answers.length), "link");
  const keep = button("Keep this answer", () => submit(answers[asked] ?? ""), "link");
  const startAgain = () => {
    answers = [];
    goTo(0);
  };
  const ways = h("p", { className: "row" }, keep, goOn, button("Start again", startAgain, "link"));
  const soFar = h("div", { className: "so-far" }, h("h4", {}, "Your answers so far"), list, ways);
  let answers: string[] = [];
  /** The index of the probe that is asked for. */
  let asked = 0;

  /** Without an index, nothing is asked. */
  function ask(index?: number): void {
    const probe = index === undefined ? undefined : probes[index];
    asked = index ?? asked;
    const caveat = assumption && h("p", { className: "quiet" }, assumption);
    fill(question, ...(probe ? [caveat, ...describeProbe(probe, probes.length)] : []));
    field.value = answers[asked] ?? "";
    form.hidden = !probe;
    fill(list, ...answers.map((answer, at) => describeAnswer(at + 1, answer, () => goTo(at))));
    soFar.hidden = answers.length === 0;
    keep.hidden = !probe || asked === answers.length;
    goOn.hidden = Boolean(probe) || answers.length === probes.length || answers.includes(CRASH);
  }

  function goTo(index: number): void {
    result.clear();
    ask(index);
    field.focus();
    field.select();
  }

  async function submit(answer: string): Promise<void> {
    const given = answers.toSpliced(asked, 1, answer);
    await result.show(async (signal) => {
      const options = { puzzle: puzzle.name, part, answers: given };
      const probed = await engine.run("judge-probes", options, undefined, signal);
      answers = given;
      ask(probed.wants_more ? given.length : undefined);
      if (probed.wants_more) return describeProgress(probed);
      const input = probes.find(({ number }) => number === probed.failed?.number)?.input ?? "";
      const bytes = new TextEncoder().encode(input);
      const trace = () => traceView(engine, { puzzle, bytes }, part, signal);
      return describeVerdict(probed, { input, trace }, turnToPart);
    });
    (form.hidden ? result.element : field).focus({ preventScroll: true });
    // A verdict takes the place of the probe, whose top may be above the screen.
    result.element.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    submit(field.value);
  };
  ask(0);
  return [question, form, result.element, soFar];
}

function describeAnswer(number: number, answer: string, change: () => void): HTMLElement {
  const link = button("Change", change, "link");
  link.ariaLabel = `Change the answer to probe ${number}`;
  return h("li", {}, `Probe ${number}: `, h("code", {}, answer), " ", link);
}

function describeProbe({ number, tests, input }: Probe, count: number): Child[] {
  const lines = input.trimEnd().split("\n").length;
  return [
    h("h3", {}, `Probe ${number} of ${count}: `, ...prose(tests)),
    copyable(`Input of probe ${number}`, input),
    lines > LINES_IN_VIEW &&
      h("p", { className: "quiet" }, `Copy takes all ${lines.toLocaleString("en")} lines.`),
  ];
}
