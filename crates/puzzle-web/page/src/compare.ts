/** The commands that install `puzzles` and test a whole program. */

import { copyable } from "./controls";
import { byId, fill, h } from "./dom";
import type { Puzzle } from "./jobs";

/** The project's address, if the build knows it. */
declare const REPOSITORY: string | null;

export function showInstallCommand(): void {
  const command = `cargo install --locked ${REPOSITORY ? `--git ${REPOSITORY} xtask` : "--path xtask"}`;
  const source = REPOSITORY
    ? ["Install it from ", h("a", { href: REPOSITORY, rel: "noreferrer" }, "the project"), "."]
    : ["To install it, type this in the folder of this project's source code."];
  fill(
    byId("install", HTMLElement),
    h("p", {}, ...source, " You need Rust."),
    commandBox("The install command", command),
  );
}

export function showCompareCommand({ name, sizes, tools }: Puzzle, part?: number): void {
  const place = byId("command", HTMLElement);
  const tested = part ? tools.slice(part - 1, part) : tools;
  if (!tested.every(({ compare }) => compare)) {
    const what = part ? `Part ${part} of ${name}` : `A part of ${name}`;
    fill(
      place,
      h("p", {}, `${what} has no number as its example's answer, so it cannot be tested.`),
    );
    return;
  }
  // Without a generator, the command cannot find the input by itself.
  const words = [name, !sizes && "input.txt", part && `--part ${part}`].filter(Boolean);
  const command = `puzzles compare ${words.join(" ")} -- python3 solve.py`;
  fill(place, commandBox("The compare command", command));
}

/** A long command wraps between its words, and not at their dashes. */
function commandBox(label: string, command: string): HTMLElement {
  const words = command.split(/(?<= )/).map((word) => h("span", {}, word));
  return copyable(label, command, h("pre", { className: "command" }, ...words));
}
