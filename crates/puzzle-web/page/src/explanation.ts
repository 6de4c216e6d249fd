/** How a part's answer comes about: in words, as a chart, and in tables. */

import { h, prose, sentence } from "./dom";
import type { Engine } from "./engine";
import type { Accepted } from "./input";
import { Panel } from "./panel";
import { bands } from "./small-table";

export function explanationView(
  engine: Engine,
  input: Accepted,
  part: number,
  lifetime: AbortSignal,
): HTMLElement {
  const panel = new Panel(undefined, lifetime);
  panel.show(async (signal) => {
    const options = { puzzle: input.puzzle.name, part };
    const account = await engine.run("explain", options, input.bytes, signal);
    if ("error" in account) throw new Error(account.error);
    const tables = bands(account.tables);
    return [
      ...account.summary.map((line) => h("p", {}, ...prose(line))),
      h("div", { className: "explanation" }, chart(engine, input, part, signal), tables),
    ];
  });
  return panel.element;
}

/** It is drawn for the room, the text size and the theme that it has, and again when they change. */
function chart(engine: Engine, input: Accepted, part: number, lifetime: AbortSignal): HTMLElement {
  const panel = new Panel(h("figure"), lifetime);
  const darkTheme = matchMedia("(prefers-color-scheme: dark)");
  let drawnFor = "";

  function draw(): void {
    const width = panel.element.clientWidth;
    const text_size = Math.round(Number.parseFloat(getComputedStyle(panel.element).fontSize));
    const look = { width, text_size, dark: darkTheme.matches };
    if (width === 0 || JSON.stringify(look) === drawnFor) return;
    drawnFor = JSON.stringify(look);
    panel.show(async (signal) => {
      const options = { puzzle: input.puzzle.name, part, look };
      const { title, svg } = await engine.run("chart", options, input.bytes, signal);
      const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      const alt = `A chart of part ${part}. The tables give its figures.`;
      return [h("figcaption", {}, ...sentence(title)), h("img", { src, alt })];
    });
  }

  new ResizeObserver(draw).observe(panel.element);
  darkTheme.addEventListener("change", draw, { signal: lifetime });
  return panel.element;
}
