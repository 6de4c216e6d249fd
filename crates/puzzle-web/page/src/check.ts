/** The page's main job: the verdict on an answer, and the mistakes behind it. */

import { chosenPart, offerParts } from "./controls";
import { byId, type Child, h, prose } from "./dom";
import { refuseSeveralLines } from "./edits";
import type { Engine } from "./engine";
import type { Accepted } from "./input";
import type { Checked, Tools } from "./jobs";
import { describeMistakes } from "./mistakes";
import { Panel } from "./panel";
import type { TurnTo } from "./probes";

/** Returns what to call when the input changes. */
export function setUpCheck(
  engine: Engine,
  mostParts: number,
  turnProbesTo: TurnTo,
): (input: Promise<Accepted | undefined>) => void {
  const form = byId("check", HTMLFormElement);
  const parts = byId("check-part", HTMLFieldSetElement);
  const answer = byId("answer", HTMLInputElement);
  const report = new Panel(byId("report", HTMLElement));
  let current: Promise<Accepted | undefined> = Promise.resolve(undefined);
  /** An answer that is typed before there is a valid input is meant for the next one. */
  let hasValidInput = false;

  const reset = () =>
    report.clear(h("p", { className: "placeholder" }, "The verdict appears here."));
  offerParts(parts, mostParts);
  form.oninput = reset;
  refuseSeveralLines(answer, (error) => report.show(() => Promise.reject(error)));
  form.onsubmit = (event) => {
    event.preventDefault();
    report.clear();
    report.show(async (signal) => {
      const input = await current;
      if (!input) throw new Error("give a valid input first");
      const options = { puzzle: input.puzzle.name, part: chosenPart(parts), answer: answer.value };
      const checked = await engine.run("check", options, input.bytes, signal);
      turnProbesTo(input.puzzle, options.part);
      return describe(checked, input.puzzle.tools[options.part - 1]);
    });
  };

  return async (input) => {
    current = input;
    if (hasValidInput) answer.value = "";
    hasValidInput = false;
    reset();
    const accepted = await input;
    hasValidInput = Boolean(accepted);
    if (accepted) offerParts(parts, accepted.puzzle.parts);
  };
}

function describe(checked: Checked, tools?: Tools): Child[] {
  const { verdict, headline, summary, clues, mistakes, combinations } = checked;
  let lead = "If that is not your bug, ";
  if (checked.short) lead = "If the input is whole, ";
  else if (checked.inconclusive) lead = "Next, ";
  return [
    h("p", { className: `verdict ${verdict === "right" ? "right" : "wrong"}` }, headline),
    ...[summary, clues].map((group) => group.length > 0 && h("p", {}, ...prose(group.join(" ")))),
    ...describeMistakes(mistakes, combinations),
    verdict !== "right" && h("p", {}, lead, ...nextSteps(tools), "."),
  ];
}

function nextSteps(tools?: Tools): Child[] {
  const link = (href: string, text: string) => h("a", { href }, text);
  const reveal = link(
    "#reveal",
    tools?.trace ? "follow the right answer step by step" : "see the right answer",
  );
  if (!tools?.probes) return [reveal];
  return [
    link("#probes", "test your program by hand"),
    " on a few small inputs, to find the rule that it breaks. Or ",
    reveal,
  ];
}
