/** The page's main job: the verdict on an answer, and the mistakes behind it. */

import { byId, type Child, chosenPart, copyable, fill, h, partChoices, prose } from "./dom";
import type { Engine } from "./engine";
import type { Accepted } from "./input";
import type { Cause, Checked } from "./jobs";
import { Panel } from "./panel";

/** The most pairs that are shown unfolded. */
const PAIRS = 2;

/** Returns what to call when the input changes. */
export function setUpCheck(
  engine: Engine,
  mostParts: number,
): (input: Promise<Accepted | undefined>) => void {
  const parts = byId("check-part", HTMLFieldSetElement);
  const answer = byId("answer", HTMLInputElement);
  const report = new Panel(byId("report", HTMLElement));
  let current: Promise<Accepted | undefined> = Promise.resolve(undefined);

  const offerParts = (count: number) => {
    if (count === parts.elements.length) return;
    fill(
      parts,
      h("legend", {}, "Part"),
      ...partChoices("checked", count, Math.min(chosenPart(parts), count)),
    );
  };
  const reset = () =>
    report.clear(h("p", { className: "placeholder" }, "The verdict and its cause appear here."));
  offerParts(mostParts);

  const form = byId("check", HTMLFormElement);
  form.oninput = reset;
  form.onsubmit = (event) => {
    event.preventDefault();
    report.clear();
    report.show(async (signal) => {
      const input = await current;
      if (!input) throw new Error("give a valid input first");
      const options = { puzzle: input.puzzle.name, part: chosenPart(parts), answer: answer.value };
      return describe(await engine.run("check", options, input.bytes, signal));
    });
  };

  return async (input) => {
    current = input;
    reset();
    const accepted = await input;
    if (accepted) offerParts(accepted.puzzle.parts);
  };
}

function describe(checked: Checked): Child[] {
  const { answer, part, verdict, summary, clues, mistakes, combinations, convincing } = checked;
  const isRight = verdict === "right";
  const singles = mistakes.filter((cause) => !cause.duplicate).map((cause) => [cause]);
  const pairs = combinations.filter(([first]) => !first?.duplicate);
  const more = pairs.slice(PAIRS);
  return [
    h(
      "p",
      { className: `verdict ${isRight ? "right" : "wrong"}` },
      `${answer} is ${verdict.replace("-", " ")} for part ${part}.`,
    ),
    !isRight && h("p", {}, ...prose([...summary, ...clues].join(" "))),
    ...[...singles, ...pairs.slice(0, PAIRS)].map(theory),
    more.length > 0 &&
      h("details", {}, h("summary", {}, `${more.length} more`), ...more.map(theory)),
    !(isRight || convincing) &&
      h(
        "p",
        {},
        "Next, ",
        h("a", { href: "#compare" }, "test your whole program"),
        " to get a small input on which it is wrong, or ",
        h("a", { href: "#reveal" }, "follow the right answer step by step"),
        ".",
      ),
  ];
}

/** One mistake, or two that are made together. */
function theory(causes: Cause[]): HTMLElement {
  const together = () => h("p", { className: "together" }, "together with");
  return h(
    "article",
    { className: "cause" },
    ...causes.flatMap((cause, at) => [at > 0 && together(), ...describeCause(cause)]),
  );
}

function describeCause({ id, detail, hint, confirm }: Cause): Child[] {
  const strong = (text: string) => h("strong", {}, text);
  return [
    h(
      "h3",
      {},
      h("span", { className: "detail" }, ...prose(detail)),
      " ",
      h("span", { className: "id" }, id),
    ),
    h("p", {}, ...prose(hint)),
    confirm &&
      h(
        "p",
        {},
        "To confirm, run your program on this. The right answer is ",
        strong(confirm.right),
        "; this mistake gives ",
        strong(confirm.wrong),
        ...(confirm.together ? [", and the two together ", strong(confirm.together)] : []),
        ".",
      ),
    confirm && copyable(`Input that confirms ${id}`, confirm.input),
  ];
}
