/** Walks a trace: its rows, one opened step, and a choice of one's own. */

import { button, download } from "./controls";
import { type Child, fill, h, prose } from "./dom";
import type { Engine } from "./engine";
import type { Accepted } from "./input";
import type { TraceOptions, TraceTable } from "./jobs";
import { Panel } from "./panel";
import { RowTable } from "./table";

/** One trace of one input. */
interface Subject {
  engine: Engine;
  bytes: Uint8Array;
  options: TraceOptions;
}

export function traceView(
  engine: Engine,
  { puzzle, bytes }: Accepted,
  part: number,
  lifetime: AbortSignal,
): HTMLElement {
  const chooser = h("div");
  /** A choice that is refused shows here, and leaves the steps as they are. */
  const problem = new Panel(undefined, lifetime);
  const steps = new Panel(undefined, lifetime);
  /** The step that is open stays so when the choice changes. */
  const place = { index: 0 };
  const follow = (choice?: string) =>
    problem.show(async (signal) => {
      const options = { puzzle: puzzle.name, part, choice };
      const trace = await engine.run("trace", options, bytes, signal);
      if (trace.choice && !chooser.hasChildNodes()) fill(chooser, choiceForm(trace.choice, follow));
      steps.show(async (signal) => walk({ engine, bytes, options }, trace, place, signal));
      return [];
    });
  follow();
  return h("div", {}, chooser, problem.element, steps.element);
}

function choiceForm(what: string, follow: (choice?: string) => void): HTMLElement {
  const field = h("input", { placeholder: "the best", autocomplete: "off", spellcheck: false });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    follow(field.value.trim() || undefined);
  };
  const label = h("label", {}, `Try your own: ${what}`, field);
  return h("form", { className: "row fields", onsubmit }, label, h("button", {}, "Try it"));
}

function walk(
  subject: Subject,
  trace: TraceTable,
  place: { index: number },
  lifetime: AbortSignal,
): Child[] {
  if (trace.rows.length === 0) return [h("p", {}, "This part takes no step.")];
  const open = (index: number) => {
    go(index);
    caption.scrollIntoView({ block: "nearest" });
  };
  const list = new RowTable("Every step", trace, trace.opens ? open : undefined);
  const opened = new Panel(undefined, lifetime);
  const caption = h("div", { role: "status" });
  const { field, go } = rowField(trace, (index) => {
    place.index = index;
    list.select(index);
    if (trace.opens) opened.show((signal) => inside(subject, trace, index, caption, signal));
  });
  go(place.index);
  // The controls come first, so that nothing which changes can move them.
  const controls = h(
    "div",
    { className: "row" },
    field,
    h(
      "span",
      { className: "steppers" },
      button("Previous", () => go(place.index - 1)),
      button("Next", () => go(place.index + 1)),
    ),
  );
  const steps = h(
    "div",
    {},
    list.element,
    list.sign,
    downloader(subject, "Download every step", lifetime),
  );
  return [
    remark(trace),
    controls,
    h("div", { className: "walk" }, steps, h("div", {}, caption, opened.element)),
  ];
}

/** The rows behind a step. What the step is goes into `caption`, which screen readers announce. */
async function inside(
  outer: Subject,
  { columns, rows }: TraceTable,
  index: number,
  caption: HTMLElement,
  signal: AbortSignal,
): Promise<Child[]> {
  const subject = { ...outer, options: { ...outer.options, step: index + 1 } };
  const trace = await subject.engine.run("trace", subject.options, subject.bytes, signal);
  const name = `${columns[0]?.heading} ${index + 1}`;
  const facts = columns.map(({ heading }, at) => `${heading}: ${rows[index]?.values[at] ?? "–"}`);
  const table = new RowTable(`Inside ${name}`, trace);
  const about = remark(trace) ?? h("p", { className: "quiet" }, facts.slice(1).join(" · "));
  fill(caption, h("h4", {}, name), about);
  return [
    h("div", { className: "row" }, rowField(trace, (index) => table.select(index)).field),
    table.element,
    table.sign,
    downloader(subject, `Download ${name.toLowerCase()}`, signal),
  ];
}

function remark({ remark }: TraceTable): Child {
  return remark && h("p", {}, ...prose(remark.text));
}

/** A field for the number in a row's first column. `go` takes an index, and keeps it in range. */
function rowField({ columns, rows }: TraceTable, arrive: (index: number) => void) {
  const first = Number(rows[0]?.values[0]);
  const input = h("input", { type: "number", min: `${first}`, max: `${first + rows.length - 1}` });
  const go = (wanted: number) => {
    const index = Math.min(Math.max(Math.trunc(wanted) || 0, 0), rows.length - 1);
    input.value = `${first + index}`;
    arrive(index);
  };
  input.onchange = () => go(input.valueAsNumber - first);
  const label = `Go to ${columns[0]?.heading.toLowerCase()}`;
  return { field: h("label", { className: "inline" }, label, input), go };
}

function downloader(
  { engine, bytes, options }: Subject,
  label: string,
  lifetime: AbortSignal,
): HTMLElement {
  const { puzzle, part, step } = options;
  const name = `${puzzle}-part-${part}-${step ? `step-${step}` : "trace"}.tsv`;
  const status = new Panel(undefined, lifetime);
  const start = () =>
    status.show(async (signal) => [
      download(name, await engine.run("trace-text", options, bytes, signal), signal),
    ]);
  return h("div", {}, h("p", { className: "row" }, button(label, start, "link")), status.element);
}
