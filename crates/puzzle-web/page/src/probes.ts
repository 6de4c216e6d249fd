/** Shows the probes one at a time, until the answers tell which rule a program breaks. */

import { showCompareCommand } from "./compare";
import { button, chosenPart, copyable, offerParts } from "./controls";
import { byId, type Child, fill, h, prose } from "./dom";
import type { Engine } from "./engine";
import type { Broken, Jobs, OnPart, Probe, Probed, Puzzle } from "./jobs";
import { describeMistakes } from "./mistakes";
import { Panel } from "./panel";

/** Of a longer probe, the box shows only the start: see `.copyable .scroller`. */
const LINES_IN_VIEW = 7;

/** Turns to a puzzle, and to a part if one is given. Each part keeps its answers. */
export type TurnTo = (puzzle: Puzzle, part?: number) => void;

export function setUpProbes(engine: Engine, puzzles: Puzzle[]): TurnTo {
  const choice = byId("probe-puzzle", HTMLSelectElement);
  const parts = byId("probe-part", HTMLFieldSetElement);
  const place = byId("probing", HTMLElement);
  const interviews = new Map<string, Panel>();

  function start(options: OnPart): Panel {
    const panel = new Panel();
    panel.show(async (signal) => {
      const listed = await engine.run("probes", options, undefined, signal);
      return interview(engine, options, listed, signal);
    });
    return panel;
  }

  const turnTo: TurnTo = (puzzle, part) => {
    choice.value = puzzle.name;
    offerParts(parts, puzzle.parts, part);
    const options = { puzzle: puzzle.name, part: chosenPart(parts) };
    const key = `${options.puzzle} ${options.part}`;
    const panel = interviews.get(key) ?? start(options);
    interviews.set(key, panel);
    // Putting it in again would take the keyboard's focus away.
    if (!panel.element.isConnected) fill(place, panel.element);
    showCompareCommand(puzzle.name);
  };
  const turnToChosen = () => {
    const puzzle = puzzles[choice.selectedIndex];
    if (puzzle) turnTo(puzzle);
  };
  choice.append(...puzzles.map(({ name }) => new Option(name)));
  choice.onchange = parts.onchange = turnToChosen;
  turnToChosen();
  return turnTo;
}

/** Asks for one answer after another, for as long as the engine wants more. */
function interview(
  engine: Engine,
  options: OnPart,
  { probes, assumption }: Jobs["probes"][1],
  lifetime: AbortSignal,
): Child[] {
  const question = h("div", { ariaLive: "polite" });
  const field = h("input", { required: true, autocomplete: "off", spellcheck: false });
  const form = h(
    "form",
    { className: "row fields" },
    h("label", { className: "grow" }, "What your program printed (-1 if it crashed)", field),
    h("button", { className: "primary" }, "Submit"),
  );
  const result = new Panel(h("div", { ariaLive: "polite", tabIndex: -1 }), lifetime);
  const goOn = button("Go on with the next probe", () => goTo(answers.length), "link");
  const ways = h(
    "p",
    { className: "row" },
    goOn,
    button("Change my last answer", () => goTo(answers.length - 1, answers.at(-1)), "link"),
    button("Start again", () => goTo(0), "link"),
  );
  let answers: string[] = [];

  function ask(probe: Probe | undefined): void {
    const caveat = assumption && h("p", { className: "quiet" }, assumption);
    fill(question, ...(probe ? [caveat, ...describeProbe(probe, probes.length)] : []));
    field.value = "";
    form.hidden = !probe;
    ways.hidden = answers.length === 0;
    goOn.hidden = Boolean(probe) || answers.length === probes.length;
  }

  function goTo(kept: number, typed = ""): void {
    answers = answers.slice(0, kept);
    result.clear();
    ask(probes[kept]);
    field.value = typed;
    field.focus();
    field.select();
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const given = [...answers, field.value];
    await result.show(async (signal) => {
      const probed = await engine.run(
        "judge-probes",
        { ...options, answers: given },
        undefined,
        signal,
      );
      answers = given;
      ask(probed.wants_more ? probes[given.length] : undefined);
      return probed.wants_more ? describeProgress(probed) : describeVerdict(probed);
    });
    (form.hidden ? result.element : field).focus({ preventScroll: true });
    // A verdict takes the place of the probe, whose top may be above the screen.
    result.element.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  };
  ask(probes[0]);
  return [question, form, result.element, ways];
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

/** Until the last answer is there, the rule that seems broken may still change. */
function describeProgress({ headline, broken, summary }: Probed): Child[] {
  return [h("p", {}, ...prose([broken?.evidence ?? headline, ...summary].join(" ")))];
}

function describeVerdict({ verdict, headline, summary, broken, mistakes }: Probed): Child[] {
  return [
    h("p", { className: `verdict ${verdict}` }, ...prose(headline)),
    ...(broken ? describeRule(broken) : []),
    ...summary.map((sentence) => h("p", {}, ...prose(sentence))),
    mistakes.length > 0 && h("h3", {}, "Known mistakes that fit"),
    ...describeMistakes(mistakes.map((mistake) => ({ ...mistake, confirm: undefined }))),
    !broken && h("p", {}, "Next, ", h("a", { href: "#compare" }, "test it on many inputs"), "."),
  ];
}

function describeRule({ statement, evidence, details, hint }: Broken): Child[] {
  const labelled = (label: string, text: string) =>
    h("p", {}, h("strong", {}, label), " ", ...prose(text));
  return [
    labelled("The rule:", statement),
    details.length > 0
      ? h("ul", {}, ...details.map((detail) => h("li", {}, ...prose(detail))))
      : h("p", {}, ...prose(evidence)),
    labelled("Where to look:", hint),
  ];
}
