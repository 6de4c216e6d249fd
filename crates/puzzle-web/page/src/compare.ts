/** The commands that install `puzzles` and test a whole program. */

import { copyable } from "./controls";
import { byId, fill, h } from "./dom";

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

export function showCompareCommand(puzzle: string, part?: number): void {
  const command = `puzzles compare ${puzzle}${part ? ` --part ${part}` : ""} -- python3 solve.py`;
  fill(byId("command", HTMLElement), commandBox("The compare command", command));
}

/** A long command wraps between its words, and not at their dashes. */
function commandBox(label: string, command: string): HTMLElement {
  const words = command.split(/(?<= )/).map((word) => h("span", {}, word));
  return copyable(label, command, h("pre", { className: "command" }, ...words));
}
