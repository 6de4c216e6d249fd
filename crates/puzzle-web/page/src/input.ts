/** Takes an input from the text box, a file or an example, and says whether it is accepted. */

import { button, byId, type Child, h, sentence } from "./dom";
import type { Engine } from "./engine";
import type { Opened, Puzzle, Refusal } from "./jobs";
import { Panel } from "./panel";

/** A real input has about 20 KB. At this size, checking an answer can take a minute. */
const LARGEST_BYTES = 2 ** 20;
const TOO_LARGE =
  "this input is larger than 1 MiB, the limit of this page; the `puzzles` command takes more";

/** An input that its puzzle accepts. */
export interface Accepted {
  puzzle: Puzzle;
  bytes: Uint8Array;
}

/** `onChange` is called as soon as the input changes, with what it will turn out to be. */
export function setUpInput(
  engine: Engine,
  puzzles: Puzzle[],
  onChange: (input: Promise<Accepted | undefined>) => void,
): void {
  const text = byId("text", HTMLTextAreaElement);
  const file = byId("file", HTMLInputElement);
  const choice = byId("puzzle", HTMLSelectElement);
  const status = new Panel(byId("input-status", HTMLElement));
  /** A file's bytes count until its text is edited. */
  let source: Blob = new Blob();

  function open(next: Blob): void {
    source = next;
    let accepted: Accepted | undefined;
    status.clear();
    const shown = status.show(async (signal) => {
      const isFile = next instanceof File;
      if (isFile) text.value = "";
      if (next.size > LARGEST_BYTES) throw new Error(TOO_LARGE);
      if (next.size === 0 && !isFile) return [];
      const bytes = new Uint8Array(await next.arrayBuffer());
      const options = { puzzle: choice.value || undefined, name: isFile ? next.name : "" };
      const opened = await engine.run("open", options, bytes, signal);
      if (isFile) text.value = opened.text;
      const puzzle = puzzles.find(({ name }) => name === opened.puzzle);
      if (puzzle && !opened.refusal) accepted = { puzzle, bytes };
      return describe(opened, puzzle);
    });
    onChange(shown.then(() => accepted));
  }

  text.oninput = () => open(new Blob([text.value]));
  text.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LARGEST_BYTES) return;
    // Laying so much text out would freeze the page before it could be refused.
    event.preventDefault();
    text.value = "";
    open(new Blob([pasted]));
  };
  choice.onchange = () => open(source);
  byId("pick", HTMLButtonElement).onclick = () => file.click();
  file.onchange = () => {
    const [picked] = file.files ?? [];
    if (picked) open(picked);
    // The same file may be picked again once it is mended.
    file.value = "";
  };
  takeDroppedFiles(open);

  for (const puzzle of puzzles) {
    choice.append(new Option(puzzle.name));
    const load = () => {
      choice.value &&= puzzle.name;
      text.value = puzzle.example;
      open(new Blob([puzzle.example]));
    };
    const example = button(puzzle.name, load, "link");
    example.ariaLabel = `Example of ${puzzle.name}`;
    byId("examples", HTMLElement).append(example);
  }
  open(new Blob([text.value]));
}

function takeDroppedFiles(take: (file: File) => void): void {
  const highlight = (isOn: boolean) => document.body.classList.toggle("dropping", isOn);
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  };
  document.ondragleave = () => highlight(false);
  document.ondrop = (event) => {
    highlight(false);
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    take(dropped);
  };
}

function describe({ name, comments, refusal }: Opened, puzzle: Puzzle | undefined): Child[] {
  const subject = name ? h("bdi", { className: "name" }, name) : "This";
  if (refusal) return [describeRefusal(subject, refusal, puzzle)];
  return [
    h(
      "p",
      { className: "fine" },
      subject,
      " is a valid input for ",
      h("strong", {}, puzzle?.name),
      ` (${puzzle?.source}).`,
    ),
    comments && h("p", { className: "quiet" }, ...sentence(comments)),
  ];
}

function describeRefusal(
  subject: Child,
  refusal: Refusal,
  puzzle: Puzzle | undefined,
): HTMLElement {
  const { cause, hint, line, column, excerpt } = refusal;
  const [before, marked, after] = excerpt;
  return h(
    "div",
    { className: "problem" },
    h(
      "p",
      {},
      subject,
      puzzle ? ` cannot be read as ${puzzle.name}. ` : " cannot be read. ",
      ...sentence(cause),
    ),
    h("p", { className: "quiet" }, `Line ${line}, column ${column}:`),
    h("pre", {}, before, h("mark", {}, marked || " "), after),
    h("p", {}, ...sentence(hint)),
  );
}
