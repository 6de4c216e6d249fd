/** What gives the answers away, and so waits to be asked for: they, their explanations, the traces. */

import { byId, type Child, chosenPart, h, partChoices, prose, scroller, sentence } from "./dom";
import type { Engine } from "./engine";
import type { Accepted } from "./input";
import type { Account } from "./jobs";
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
        ? h("dd", {}, result.answer)
        : h("dd", { className: "none" }, ...sentence(result.error)),
    ),
  );

  const detail = new Panel(undefined, signal);
  const legend = h("legend", {}, "Explain and trace part");
  const first = Math.min(chosenPart(byId("check-part", HTMLElement)), parts.length);
  const choice = h(
    "fieldset",
    { className: "parts" },
    legend,
    ...partChoices("explained", parts.length, first),
  );
  const showPart = () => {
    detail.clear();
    detail.show((signal) => explanation(engine, input, chosenPart(choice), signal));
  };
  choice.onchange = showPart;
  showPart();
  return [h("dl", { className: "answers" }, ...tiles), choice, detail.element];
}

async function explanation(
  engine: Engine,
  input: Accepted,
  part: number,
  signal: AbortSignal,
): Promise<Child[]> {
  const options = { puzzle: input.puzzle.name, part };
  // A puzzle may have a trace and no explanation, so each has a panel of its own.
  const explained = new Panel(undefined, signal);
  await explained.show(async (signal) => {
    const [account, svg] = await engine.run("explain", options, input.bytes, signal);
    if ("error" in account) throw new Error(account.error);
    const src = `data:image/svg+xml,${encodeURIComponent(svg ?? "")}`;
    const picture = h("img", { src, alt: `A chart of part ${part}. The tables give its figures.` });
    return [
      ...account.summary.map((line) => h("p", {}, ...prose(line))),
      h(
        "div",
        { className: "explanation" },
        scroller("Chart", picture),
        h("div", { className: "tables" }, ...account.tables.map(table)),
      ),
    ];
  });
  return [
    h("h3", {}, "Explanation"),
    explained.element,
    h("h3", {}, "Trace"),
    traceView(engine, input, part, signal),
  ];
}

function table({ title, rows }: Account["tables"][number]): HTMLElement {
  const row = (cells: string[]) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  return scroller(title, h("table", {}, h("caption", {}, title), h("tbody", {}, ...rows.map(row))));
}
