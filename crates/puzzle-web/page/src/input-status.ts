/** Says what was read of an input, or where and why it was refused. */

import { button } from "./controls";
import { byId, type Child, h, sentence } from "./dom";
import { countLines, type Edit, LINE_END } from "./edits";
import type { Inspected, Puzzle, Refusal } from "./jobs";
import type { Source } from "./source";

export const REPLACED = "Your input was replaced.";
export const CLEARED = "Your input was cleared.";

export function describeInput(
  name: string,
  { puzzle, size, warnings, refusal, unsure }: Inspected,
  puzzles: Puzzle[],
  choose: (puzzle: string) => void,
): Child[] {
  const subject = h("bdi", { className: "name" }, name);
  if (!refusal) {
    const valid = [
      subject,
      " is a valid input for ",
      h("strong", {}, puzzle),
      size && `, with ${size}`,
      ".",
    ];
    return [
      h("p", { className: "fine" }, ...valid),
      ...warnings.map((warning) => h("p", { className: "warning" }, ...sentence(warning))),
    ];
  }
  const problem = (...children: Child[]) => [h("div", { className: "problem" }, ...children)];
  if (unsure) {
    const choices = puzzles.map(({ name }) => button(name, () => choose(name)));
    return problem(
      h(
        "p",
        {},
        subject,
        " was not recognised as the input of a puzzle. Which one is it meant for?",
      ),
      h("div", { className: "row" }, ...choices),
    );
  }
  const lead = puzzle ? ` cannot be read as ${puzzle}. ` : " cannot be read. ";
  return problem(
    h("p", {}, subject, lead, ...sentence(refusal.cause)),
    ...spot(refusal),
    h("p", {}, ...sentence(refusal.hint)),
  );
}

/** What an edit has done to the earlier text. There is nothing to tell of ordinary typing. */
export function describeEdit({ before, inserted, removed, isMove }: Edit<Source>, text: string) {
  if (removed === "all") return text.trim() === "" ? CLEARED : REPLACED;
  if (isMove) return "Part of your input was moved.";
  if (inserted === undefined) return undefined;
  if (removed === "part") return "Part of your input was replaced.";
  const hasNewLine = countLines(text) > countLines(before.text ?? "");
  if (hasNewLine) return "1 line was added to your input.";
  return "Text was added to your input, but no new line of data.";
}

function spot({ line, column, excerpt }: Refusal): Child[] {
  const [before, marked, after] = excerpt;
  // What is refused as a whole has no spot.
  if (line === 1 && excerpt.join("") === "") return [];
  return [
    h(
      "p",
      {},
      `Line ${line}, column ${column}: `,
      button("Go to this line", () => selectLine(line), "link"),
    ),
    h("pre", {}, before, h("mark", {}, marked || " "), after),
  ];
}

function selectLine(line: number): void {
  const box = byId("text", HTMLTextAreaElement);
  const lines = box.value.split(LINE_END);
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  const linesAbove = box.value.slice(0, start).split("\n").length - 1;
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, (linesAbove + 1) * lineHeight - box.clientHeight / 2);
}
