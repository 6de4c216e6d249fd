/** The bar that shows work in progress, once it has taken a moment, and cancels it. */

import { byId } from "./dom";
import type { Stage } from "./jobs";

const DELAY_MS = 200;

const bar = byId("busy", HTMLElement);
const doing = byId("doing", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const cancelButton = byId("cancel", HTMLButtonElement);
let timer: number | undefined;
/** Where the keyboard was when the bar appeared. */
let origin: Element | null = null;

export function onCancel(cancel: () => void): void {
  cancelButton.onclick = cancel;
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
}

export function showWork(state: Stage | "started" | "idle"): void {
  if (state === "idle") {
    hide();
  } else if (state === "started") {
    doing.textContent = "working";
    progress.removeAttribute("value");
    timer ??= window.setTimeout(appear, DELAY_MS);
    // It may have gone with a panel that was emptied.
    if (!bar.isConnected && !bar.hidden) appear();
  } else {
    doing.textContent = state.doing;
    progress.max = state.total;
    progress.value = state.done;
  }
}

/** It floats, but for the Tab key it comes right after the controls that are in use. */
function appear(): void {
  origin = document.activeElement;
  (origin?.closest("main .row") ?? byId("input-status", HTMLElement)).after(bar);
  bar.hidden = false;
}

function hide(): void {
  clearTimeout(timer);
  timer = undefined;
  if (document.activeElement === cancelButton && origin instanceof HTMLElement) {
    origin.focus({ preventScroll: true });
  }
  bar.hidden = true;
}
