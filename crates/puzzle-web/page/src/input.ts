/** Takes an input from the text box, a file or an example. */

import { button } from "./controls";
import { byId, fill } from "./dom";
import { type Edit, setText, watchEdits } from "./edits";
import type { Engine } from "./engine";
import { takeFiles } from "./files";
import { CLEARED, describeEdit, describeInput, REPLACED } from "./input-status";
import type { Puzzle } from "./jobs";
import { Panel } from "./panel";
import { isOwn, type Source, typed } from "./source";
import { Undo } from "./undo";

/** A real input has about 20 KB. At this size, checking an answer can take a minute. */
export const LARGEST_BYTES = 2 ** 20;
const TOO_LARGE = "larger than 1 MiB, the limit of this page; the `puzzles` command takes more";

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
  const box = byId("text", HTMLTextAreaElement);
  const choice = byId("puzzle", HTMLSelectElement);
  const undo = byId("undo", HTMLButtonElement);
  const lastChange = byId("last-change", HTMLElement);
  const messages = byId("input-status", HTMLElement);
  const status = new Panel(byId("input-read", HTMLElement));
  /** For what could not be taken at all, and so has left the input as it was. */
  const notice = new Panel(byId("input-notice", HTMLElement));
  const replaced = new Undo<Source>();
  let current = typed(box.value);
  /** Whether nothing has happened since the change that Undo would take back. */
  let isAsTold = false;
  let opened = 0;

  async function read(): Promise<void> {
    const source = current;
    let accepted: Accepted | undefined;
    notice.clear();
    status.clear();
    const render = async (signal: AbortSignal) => {
      const { bytes, fileName = "" } = source;
      if (bytes.length > LARGEST_BYTES) throw new Error(`this input is ${TOO_LARGE}`);
      if (bytes.length === 0 && !fileName) return [];
      const options = { puzzle: choice.value || source.puzzle, name: fileName };
      const { name, text, inspected } = await engine.run("open", options, bytes, signal);
      if (source.text === undefined) {
        source.text = text;
        setText(box, text);
      }
      const puzzle = puzzles.find(({ name }) => name === inspected.puzzle);
      if (puzzle && !inspected.refusal) accepted = { puzzle, bytes };
      return describeInput(
        name || (source.isExample ? "The example" : "This"),
        source.isExample ? { ...inspected, warnings: [] } : inspected,
        puzzles,
        choose,
      );
    };
    const shown = status.show(render, read);
    onChange(shown.then(() => accepted));
    await shown;
  }

  /** The input as it is in the box, down to the blanks at its end. */
  const exactly = (): Source =>
    current.text === undefined ? current : { ...current, text: box.value };

  function open(source: Source): Promise<void> {
    current = source;
    current.number ??= ++opened;
    setText(box, source.text ?? "");
    fill(lastChange);
    isAsTold = false;
    return read();
  }

  /** Says what has happened to the earlier input, which Undo then brings back. */
  function tell(what: string, earlier: Source): void {
    replaced.keep(earlier);
    fill(lastChange, what);
    isAsTold = true;
    undo.hidden = false;
  }

  function replace(source: Source): Promise<void> {
    const earlier = exactly();
    const shown = open(source);
    if (isOwn(earlier) && earlier.text !== source.text) {
      tell(source.text === "" ? CLEARED : REPLACED, earlier);
    }
    return shown;
  }

  function choose(puzzle: string): void {
    current.puzzle = puzzle;
    // The button goes, and the keyboard's focus stays here.
    messages.focus({ preventScroll: true });
    read();
  }

  function refuse(reason: string): Promise<void> {
    return notice.show(() => Promise.reject(new Error(`${reason}. Nothing here was changed`)));
  }

  function takeEdit(edit: Edit<Source>): void {
    const { before, removed } = edit;
    // Text can be pasted over the same text.
    if (box.value === before.text && !edit.isMove) return;
    fill(lastChange);
    isAsTold = false;
    // Blanks at the end make no new input: the answer stays, and an example is still untouched.
    if (box.value.trimEnd() !== current.text?.trimEnd()) {
      open({ ...typed(box.value), puzzle: removed === "all" ? undefined : current.puzzle });
    }
    const what = describeEdit(edit, box.value);
    const hadText = Boolean(before.text?.trim() || before.fileName);
    const wasExample = before.isExample && removed === "all";
    if (!what || !hadText || wasExample || box.value === before.text) return;
    tell(what, before);
    undo.scrollIntoView({ block: "nearest" });
  }

  watchEdits(box, exactly, takeEdit, (lines) => {
    if (lines === box.value) return;
    replace(typed(lines));
    undo.scrollIntoView({ block: "nearest" });
  });
  box.onpaste = (event) => {
    if ((event.clipboardData?.getData("text") ?? "").length > LARGEST_BYTES) {
      // Laying so much text out would freeze the page before it could be refused.
      event.preventDefault();
      refuse(`what you pasted is ${TOO_LARGE}`);
    } else if (current.isExample) {
      box.select();
    }
  };
  choice.onchange = () => {
    if (!current.isExample) current.puzzle = undefined;
    read();
  };
  byId("clear", HTMLButtonElement).onclick = () => {
    replace(typed(""));
    box.focus();
  };
  undo.onclick = () => {
    // What the visitor has typed or got back is put aside. A paste that they take back is not.
    const isWorthKeeping = isOwn(current) && !isAsTold && box.value !== replaced.last?.text;
    const restored = replaced.swap(isWorthKeeping ? exactly() : undefined) ?? current;
    const isLater = (restored.number ?? 0) > (current.number ?? 0);
    open(restored);
    if (isLater) fill(lastChange, "The later text, which Undo had put aside, is back.");
    undo.hidden = !replaced.isPossible;
    box.focus();
  };

  async function takeFile(file: File, others: File[]): Promise<void> {
    if (others.length > 0) return refuse("those are several files. Drop only your input");
    if (file.size > LARGEST_BYTES) return refuse(`that file is ${TOO_LARGE}`);
    const content = await file.arrayBuffer().catch(() => undefined);
    if (content) return replace({ bytes: new Uint8Array(content), fileName: file.name });
    return refuse(
      "that is a folder, or a file that cannot be read. Choose a file, or paste its text",
    );
  }
  takeFiles(async (file, others = []) => {
    await takeFile(file, others);
    // A file can be dropped far down the page.
    messages.scrollIntoView({ block: "nearest" });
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
  read();
}
