/** What gives the answers away, and so waits to be asked for: they, their explanations, the traces. */

import { chosenPart, offerParts } from "./controls";
import { byId, type Child, h, sentence } from "./dom";
import type { Engine } from "./engine";
import { explanationView } from "./explanation";
import type { Accepted } from "./input";
import { Panel } from "./panel";
import { traceView } from "./trace";

/** Returns what to call when the input changes. */
export function setUpReveal(engine: Engine): (input: Promise<Accepted | undefined>) => void {
  const toggle = byId("reveal", HTMLButtonElement);
  const panel = new Panel(byId("revealed", HTMLElement));
  let current: Promise<Accepted | undefined> = Promise.resolve(undefined);

  function setShown(input: Accepted | undefined): void {
    toggle.ariaExpanded = String(Boolean(input));
    toggle.textContent = input ? "Hide the answers" : "Show the answers";
    panel.clear();
    if (input) panel.show((signal) => answers(engine, input, signal));
  }
  toggle.onclick = async () => setShown(toggle.ariaExpanded === "true" ? undefined : await current);

  return async (input) => {
    current = input;
    setShown(undefined);
    toggle.disabled = true;
    const accepted = await input;
    if (input === current) toggle.disabled = !accepted;
  };
}

async function answers(engine: Engine, input: Accepted, signal: AbortSignal): Promise<Child[]> {
  const { parts } = await engine.run("solve", { puzzle: input.puzzle.name }, input.bytes, signal);
  const tiles = parts.map((result) =>
    h(
      "div",
      {},
      h("dt", {}, `Part ${result.part}`),
      "answer" in result
        ? h("dd", {}, result.answer.includes("\n") ? h("pre", {}, result.answer) : result.answer)
        : h("dd", { className: "none" }, ...sentence(result.error)),
    ),
  );

  const detail = new Panel(undefined, signal);
  const legend = h("legend", {}, "Part to explain");
  const choice = h("fieldset", { id: "explained-part", className: "parts row" }, legend);
  offerParts(choice, parts.length, chosenPart(byId("check-part", HTMLElement)));
  const showPart = () =>
    // Both start at once, so that one Cancel ends both.
    detail.show(async (signal) => [
      h("h3", {}, "Explanation"),
      explanationView(engine, input, chosenPart(choice), signal),
      h("h3", {}, "Trace"),
      traceView(engine, input, chosenPart(choice), signal),
    ]);
  choice.onchange = showPart;
  showPart();
  return [h("dl", { className: "answers" }, ...tiles), choice, detail.element];
}
