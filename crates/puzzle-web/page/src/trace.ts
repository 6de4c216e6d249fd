/** Walks a trace: its rows, one opened step, and a choice of one's own. */

import { button, type Child, fill, h } from "./dom";
import type { Engine } from "./engine";
import type { Accepted } from "./input";
import type { Row, Traced } from "./jobs";
import { Panel } from "./panel";
import { RowTable } from "./table";

type Fetch = (
  options: { step?: number; choice?: string },
  signal: AbortSignal,
) => Promise<[Traced, Row[]]>;

export function traceView(
  engine: Engine,
  input: Accepted,
  part: number,
  lifetime: AbortSignal,
): HTMLElement {
  const fetch: Fetch = (options, signal) =>
    engine.run("trace", { puzzle: input.puzzle.name, part, ...options }, input.bytes, signal);
  const chooser = h("div");
  const steps = new Panel(undefined, lifetime);
  const follow = (choice?: string) =>
    steps.show(async (signal) => {
      const [traced, rows] = await fetch({ choice }, signal);
      if (traced.choice && !chooser.hasChildNodes())
        fill(chooser, choiceForm(traced.choice, follow));
      return rows.length > 0
        ? walk(traced, rows, fetch, signal)
        : [h("p", {}, "This part takes no step.")];
    });
  follow();
  return h("div", {}, chooser, steps.element);
}

function choiceForm(what: string, follow: (choice?: string) => void): HTMLElement {
  const field = h("input", { placeholder: "the best", autocomplete: "off", spellcheck: false });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    follow(field.value.trim() || undefined);
  };
  const label = h("label", {}, `Try your own: ${what}`, field);
  return h("form", { className: "row fields", onsubmit }, label, h("button", {}, "Follow it"));
}

function walk({ steps, opens }: Traced, rows: Row[], fetch: Fetch, lifetime: AbortSignal): Child[] {
  if (!opens) return [new RowTable("Every step", rows).element];
  const list = new RowTable("Every step", rows, (step) => open(step));
  const opened = new Panel(undefined, lifetime);
  const field = h("input", { type: "number", min: "1", max: `${steps}` });
  const summary = h("p", { className: "quiet", role: "status" });
  let current = 1;

  function open(wanted: number): void {
    current = Math.min(Math.max(Math.trunc(wanted) || 1, 1), steps);
    const step = current;
    field.value = `${step}`;
    list.select(step);
    opened.show(async (signal) => {
      const [, inside] = await fetch({ step }, signal);
      const fields = Object.entries(rows[step - 1] ?? {}).map(
        ([key, value]) => `${key} ${value ?? "–"}`,
      );
      summary.textContent = fields.join(" · ");
      return [new RowTable(`Inside step ${step}`, inside).element];
    });
  }

  field.onchange = () => open(field.valueAsNumber);
  open(1);
  const controls = h(
    "div",
    { className: "row" },
    button("Previous", () => open(current - 1)),
    h("label", { className: "inline" }, "Step", field),
    button("Next", () => open(current + 1)),
  );
  const inside = h("div", {}, controls, summary, opened.element);
  return [h("div", { className: "walk" }, list.element, inside)];
}
