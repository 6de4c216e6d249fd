/** The bar that shows work in progress, once it has taken a moment. */

import { byId } from "./dom";
import type { Stage } from "./jobs";

const DELAY_MS = 200;

const bar = byId("busy", HTMLElement);
const doing = byId("doing", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
let timer: number | undefined;

export function showWork(state: Stage | "started" | "idle"): void {
  if (state === "idle") {
    clearTimeout(timer);
    timer = undefined;
    bar.hidden = true;
  } else if (state === "started") {
    doing.textContent = "working";
    progress.removeAttribute("value");
    timer ??= window.setTimeout(() => bar.removeAttribute("hidden"), DELAY_MS);
  } else {
    doing.textContent = state.doing;
    progress.max = state.total;
    progress.value = state.done;
  }
}
