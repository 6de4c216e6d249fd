/** Takes an input from the text box, a file or an example. */

import { button } from "./controls";
import { byId } from "./dom";
import type { Engine } from "./engine";
import { describeInput } from "./input-status";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";

/** A real input has about 20 KB. At this size, checking an answer can take a minute. */
export const LARGEST_BYTES = 2 ** 20;
const TOO_LARGE = "larger than 1 MiB, the limit of this page; the `puzzles` command takes more";

/** An input that its puzzle accepts. */
export interface Accepted {
  puzzle: Puzzle;
  bytes: Uint8Array;
}

interface Source {
  /** A file's bytes count until its text is edited. */
  bytes: Uint8Array;
  /** A file has none until the engine has decoded it. */
  text?: string;
  fileName?: string;
  isExample?: boolean;
  /** The puzzle that it is known to be for. */
  puzzle?: string;
}

const typed = (text: string): Source => ({ text, bytes: new TextEncoder().encode(text) });
const isOwn = ({ bytes, isExample }: Source) => bytes.length > 0 && !isExample;

/** `onChange` is called as soon as the input changes, with what it will turn out to be. */
export function setUpInput(
  engine: Engine,
  puzzles: Puzzle[],
  onChange: (input: Promise<Accepted | undefined>) => void,
): void {
  const box = byId("text", HTMLTextAreaElement);
  const choice = byId("puzzle", HTMLSelectElement);
  const undo = byId("undo", HTMLButtonElement);
  const status = new Panel(byId("input-read", HTMLElement));
  /** For what could not be taken at all, and so has left the input as it was. */
  const notice = new Panel(byId("input-notice", HTMLElement));
  /** The visitor's own inputs that were replaced. Undo goes round them, and so loses none. */
  const replaced: Source[] = [];
  let current = typed(box.value);

  function open(source: Source): void {
    current = source;
    let accepted: Accepted | undefined;
    notice.clear();
    status.clear();
    const read = async (signal: AbortSignal) => {
      const { bytes, fileName = "" } = source;
      if (bytes.length > LARGEST_BYTES) throw new Error(`this input is ${TOO_LARGE}`);
      if (bytes.length === 0 && !fileName) return [];
      const options = { puzzle: choice.value || source.puzzle, name: fileName };
      const { name, text, inspected } = await engine.run("open", options, bytes, signal);
      if (source.text === undefined) box.value = source.text = text;
      const puzzle = puzzles.find(({ name }) => name === inspected.puzzle);
      if (puzzle && !inspected.refusal) accepted = { puzzle, bytes };
      return describeInput(
        name || (source.isExample ? "The example" : "This"),
        source.isExample ? { ...inspected, warnings: [] } : inspected,
        puzzles,
        choose,
      );
    };
    onChange(status.show(read, () => open(source)).then(() => accepted));
  }

  function show(source: Source): void {
    box.value = source.text ?? "";
    undo.hidden = replaced.length === 0;
    open(source);
  }

  function replace(source: Source): void {
    if (isOwn(current)) replaced.push(current);
    show(source);
  }

  function choose(puzzle: string): void {
    choice.value = puzzle;
    choice.focus();
    open(current);
  }

  function refuse(reason: string): void {
    notice.show(() => Promise.reject(new Error(`${reason}. Nothing here was changed`)));
  }

  /** A paste is first an ordinary edit. If it turns out to be a whole input, it replaces the old one. */
  async function replaceIfWhole(text: string): Promise<void> {
    const before = current;
    const pasted = typed(text.replace(/\r\n?/g, "\n"));
    const opened = await engine.run("open", { name: "" }, pasted.bytes).catch(() => undefined);
    if (!opened?.inspected.whole || !box.value.includes(pasted.text ?? "")) return;
    if (before.text !== pasted.text) replaced.push(before);
    show(pasted);
  }

  box.oninput = () => {
    // Blanks at the end make no new input: the answer stays, and an example is still untouched.
    if (box.value.trimEnd() !== current.text?.trimEnd()) open(typed(box.value));
  };
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length > LARGEST_BYTES) {
      // Laying so much text out would freeze the page before it could be refused.
      event.preventDefault();
      refuse(`what you pasted is ${TOO_LARGE}`);
    } else if (current.isExample) {
      box.select();
    } else if (isOwn(current)) {
      replaceIfWhole(text);
    }
  };
  choice.onchange = () => open(current);
  byId("clear", HTMLButtonElement).onclick = () => {
    replace(typed(""));
    box.focus();
  };
  undo.onclick = () => {
    const earlier = replaced.pop();
    if (isOwn(current)) replaced.unshift(current);
    if (earlier) show(earlier);
    box.focus();
  };
  takeFiles(async (file) => {
    if (file.size > LARGEST_BYTES) return refuse(`that file is ${TOO_LARGE}`);
    const content = await file.arrayBuffer().catch(() => undefined);
    if (content) replace({ bytes: new Uint8Array(content), fileName: file.name });
    else
      refuse("that is a folder, or a file that cannot be read. Choose a file, or paste its text");
  });

  for (const { name, example } of puzzles) {
    choice.append(new Option(name));
    const load = () => {
      choice.value &&= name;
      replace({ ...typed(example), isExample: true, puzzle: name });
    };
    const link = button(name, load, "link");
    link.ariaLabel = `Example of ${name}`;
    byId("examples", HTMLElement).append(link);
  }
  open(current);
}

/** Calls `take` with each file that is picked, or dropped anywhere on the page. */
function takeFiles(take: (file: File) => void): void {
  const picker = byId("file", HTMLInputElement);
  byId("pick", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    const [picked] = picker.files ?? [];
    if (picked) take(picked);
    // The same file may be picked again once it is mended.
    picker.value = "";
  };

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
