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
    copyable("The install command", command),
  );
}

export function showCompareCommand(puzzle: string): void {
  const command = `puzzles compare ${puzzle} -- python3 solve.py`;
  fill(byId("command", HTMLElement), copyable("The compare command", command));
}
