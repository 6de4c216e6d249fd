/** Shows the probes one at a time, until the answers tell which rule a program breaks. */

import { button, copyable } from "./controls";
import { type Child, fill, h, prose } from "./dom";
import { refuseSeveralLines } from "./edits";
import type { Engine } from "./engine";
import type { Jobs, Probe, Probed, Puzzle } from "./jobs";
import { Panel } from "./panel";
import { describeProgress, describeVerdict } from "./probe-report";
import { traceView } from "./trace";
import { Undo } from "./undo";

/** Of a longer probe, the box shows only the start: see `.copyable .scroller`. */
const LINES_IN_VIEW = 7;

/** What the engine takes in place of an answer that was never printed. */
const CRASH = "crash";

const TO_CONFIRM =
  "An answer was wrong, and a known mistake fits so far. The other probes can confirm it.";

/** Asks for one answer after another, for as long as the engine wants more. */
export function interview(
  engine: Engine,
  puzzle: Puzzle,
  part: number,
  { probes, assumption }: Jobs["probes"][1],
  lifetime: AbortSignal,
  turnToPart: (part: number) => void,
): Child[] {
  const question = h("div", { ariaLive: "polite" });
  const field = h("input", { required: true, autocomplete: "off", spellcheck: false });
  const cancel = button("Cancel", () => judge(answers));
  const form = h(
    "form",
    { className: "row fields" },
    h("label", { className: "grow" }, "What your program printed", field),
    h("button", { className: "primary" }, "Submit"),
    button("It crashed", () => submit(CRASH)),
    cancel,
  );
  /** An answer that is refused shows here, and leaves the verdict as it is. */
  const problem = new Panel(undefined, lifetime);
  const result = new Panel(h("div", { ariaLive: "polite", tabIndex: -1 }), lifetime);
  const list = h("ol", { className: "given", ariaLabel: "Your answers so far" });
  const goOn = button("Go on with the next probe", () => goTo(answers.length), "link");
  const ways = h("p", { className: "row" }, goOn, button("Start again", startAgain, "link"));
  const soFar = h("div", { className: "so-far" }, h("h4", {}, "Your answers so far"), list, ways);
  const undo = button("Undo", bringBack);
  undo.ariaLabel = "Undo Start again";
  const undoing = h("p", { className: "row undoing" }, "Your other answers are put aside.", undo);
  const putAside = new Undo<{ answers: string[]; draft: string }>();
  let answers: string[] = [];
  let right: boolean[] = [];
  /** The index of the probe that is asked for. */
  let asked = 0;
  /** What was typed for the next probe, and not submitted yet. */
  let draft = "";

  /** Without an index, nothing is asked. */
  function ask(index?: number, isToConfirm = false): void {
    const probe = index === undefined ? undefined : probes[index];
    asked = index ?? asked;
    const caveat = assumption && h("p", { className: "quiet" }, assumption);
    const why = isToConfirm && h("p", { className: "warning" }, TO_CONFIRM);
    fill(question, ...(probe ? [caveat, why, ...describeProbe(probe, probes.length)] : []));
    field.value = answers[asked] ?? draft;
    form.hidden = !probe;
    problem.clear();
    const item = (answer: string, at: number) =>
      describeAnswer(at + 1, answer, Boolean(right[at]), () => goTo(at));
    fill(list, ...answers.map(item));
    soFar.hidden = answers.length === 0;
    cancel.hidden = asked === answers.length;
    goOn.hidden = Boolean(probe) || answers.length === probes.length || answers.includes(CRASH);
    undoing.hidden = !putAside.isPossible;
  }

  /** Scrolls as little as it can. If not all fits, the top is what shows. */
  function bringIntoView(): void {
    (form.hidden ? result.element : field).focus({ preventScroll: true });
    const bottomToTop = form.hidden
      ? [result.element.querySelector(".verdict")]
      : [undoing, result.element, problem.element, form, question.querySelector(".warning, h3")];
    for (const element of bottomToTop) element?.scrollIntoView({ block: "nearest" });
  }

  function goTo(index: number): void {
    result.clear();
    ask(index);
    bringIntoView();
    field.select();
  }

  function startAgain(): void {
    putAside.keep({ answers, draft });
    answers = [];
    draft = "";
    goTo(0);
  }

  function bringBack(): void {
    const now = { answers, draft };
    ({ answers, draft } = putAside.swap(answers.length > 0 || draft ? now : undefined) ?? now);
    if (answers.length > 0) judge(answers);
    else goTo(0);
  }

  async function judge(given: string[]): Promise<void> {
    let probed: Probed | undefined;
    // An answer that is refused shows beside the field, and leaves the verdict as it is.
    await problem.show(
      async (signal) => {
        const options = { puzzle: puzzle.name, part, answers: given };
        probed = await engine.run("judge-probes", options, undefined, signal).catch(pointToButton);
        return [];
      },
      () => judge(given),
    );
    if (probed) await accept(given, probed);
    bringIntoView();
  }

  function accept(given: string[], probed: Probed): Promise<void> {
    if (given.length !== answers.length) draft = "";
    [answers, right] = [given, probed.right];
    ask(probed.wants_more || probed.can_confirm ? given.length : undefined, probed.can_confirm);
    return result.show(async (signal) => describe(probed, signal));
  }

  function describe(probed: Probed, signal: AbortSignal): Child[] {
    if (probed.wants_more) return describeProgress(probed);
    const input = probes.find(({ number }) => number === probed.failed?.number)?.input ?? "";
    const bytes = new TextEncoder().encode(input);
    const trace = () => traceView(engine, { puzzle, bytes }, part, signal);
    return describeVerdict(probed, { input, trace }, turnToPart);
  }

  const submit = (answer: string) => judge(answers.toSpliced(asked, 1, answer));
  field.oninput = () => {
    if (asked === answers.length) draft = field.value;
  };
  refuseSeveralLines(field, (error) => problem.show(() => Promise.reject(error)));
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(field.value);
  };
  ask(0);
  return [question, form, problem.element, result.element, undoing, soFar];
}

/** Where the engine asks for a whole number, there is also a button for having none. */
function pointToButton(error: unknown): never {
  if (!(error instanceof Error) || !error.message.includes("whole number")) throw error;
  throw new Error(`${error.message}. If your program printed none, press “It crashed”`);
}

function describeAnswer(number: number, answer: string, isRight: boolean, change: () => void) {
  const link = button("Change", change, "link");
  link.ariaLabel = `Change the answer to probe ${number}`;
  const word = isRight ? "right" : "wrong";
  const mark = h("strong", { className: word }, word);
  return h("li", {}, `Probe ${number}: `, h("code", {}, answer), " ", mark, " ", link);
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
