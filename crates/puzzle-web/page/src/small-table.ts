/** Tables that are shown whole. One that is too wide is split, so that no cell is hidden or cut. */

import { scroller } from "./controls";
import { fill, h } from "./dom";
import type { Table } from "./jobs";

/** The tables side by side. They are laid out again when their room changes. */
export function bands(tables: Table[]): HTMLElement {
  const element = h("div", { className: "tables" });
  let drawnFor = 0;
  new ResizeObserver(() => {
    if (element.clientWidth === drawnFor || element.clientWidth === 0) return;
    drawnFor = element.clientWidth;
    // A change of size from within the observer would be reported as an error.
    requestAnimationFrame(() => fill(element, ...tables.flatMap((table) => split(table, element))));
  }).observe(element);
  return element;
}

/** Each band has the first column, and as many others as fit in `room`. */
function split(table: Table, room: HTMLElement): HTMLElement[] {
  const fits = (columns: number[]) => {
    const tried = room.appendChild(band(table, columns, ""));
    const isWhole = tried.scrollWidth <= tried.clientWidth;
    tried.remove();
    return isWhole;
  };
  const groups = [[0]];
  for (let column = 1; column < (table.rows[0]?.length ?? 0); column++) {
    const last = groups.at(-1) ?? [];
    if (last.length === 1 || fits([...last, column])) last.push(column);
    else groups.push([0, column]);
  }
  return groups.map((columns, at) => band(table, columns, at === 0 ? table.title : "More columns"));
}

function band(
  { title, rows, has_headings, mark }: Table,
  columns: number[],
  caption: string,
): HTMLElement {
  const cell = (row: number, column: number) => {
    const text = rows[row]?.[column] ?? "";
    const className = row === mark?.row || column === mark?.column ? "marked" : "";
    return h(has_headings && row === 0 && text ? "th" : "td", { className }, text);
  };
  const body = rows.map((_, row) => h("tr", {}, ...columns.map((column) => cell(row, column))));
  const label = caption === title ? title : `${title}, more columns`;
  return scroller(label, h("table", {}, h("caption", {}, caption), h("tbody", {}, ...body)));
}
