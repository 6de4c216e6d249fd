/** A table of any number of rows, of which only those in view exist as elements. */

import { button, scroller } from "./controls";
import { hideCutValues } from "./cut-values";
import { type Child, h } from "./dom";
import type { Row, TraceTable } from "./jobs";

/** How many rows exist: a screenful, and some on either side. */
const DRAWN = 40;
const ABOVE = 10;
/** How many numbers of a list are shown. */
const LONGEST_LIST = 500;

export class RowTable {
  readonly element: HTMLElement;
  /** It belongs below the table, and shows only if that is too wide. */
  readonly sign = h("p", { className: "quiet" });
  readonly #head: HTMLElement;
  readonly #above = h("tr", { ariaHidden: "true" });
  readonly #below = h("tr", { ariaHidden: "true" });
  readonly #drawn = new Map<number, HTMLElement>();
  #selected: number | undefined;

  /** With `open`, each row's first field is a button that calls it with the row's index. */
  constructor(
    label: string,
    private readonly trace: TraceTable,
    private readonly open?: (index: number) => void,
  ) {
    this.#head = h("thead", {}, h("tr", { ariaRowIndex: "1" }, ...headings(trace)));
    const body = h("tbody", {}, this.#above, this.#below);
    const properties = { className: "rows", ariaRowCount: `${trace.rows.length + 1}` };
    this.element = scroller(label, h("table", properties, this.#head, body));
    this.element.classList.add("long");
    this.element.onscroll = () => this.#draw();
    new ResizeObserver(() => this.#draw()).observe(this.element);
    this.#draw();
    // Rows can be measured only once they are on the page.
    requestAnimationFrame(() => this.#revealWhatMatters());
  }

  /** Marks a row, counted from 0, and brings it into view. */
  select(index: number): void {
    this.#selected = index;
    this.#scrollTo(index);
  }

  /** It follows the size of the visitor's text. */
  get #rowHeight(): number {
    const [row] = this.#drawn.values();
    return row?.getBoundingClientRect().height || 1;
  }

  #scrollTo(index: number): void {
    const room = this.element.clientHeight - this.#head.offsetHeight - this.#rowHeight;
    const top = index * this.#rowHeight;
    this.#draw();
    if (top >= this.element.scrollTop && top <= this.element.scrollTop + room) return;
    this.element.scrollTop = top - room / 2;
    this.#draw();
  }

  #revealWhatMatters(): void {
    const { rows, remark } = this.trace;
    const changed = rows.findIndex(({ changed }) => changed.length > 0);
    this.#scrollTo(this.#selected ?? remark?.rows.at(-1) ?? Math.max(changed, 0));
    const cell = this.element.querySelector("mark")?.parentElement;
    if (cell)
      this.element.scrollLeft = cell.offsetLeft - (this.element.clientWidth - cell.offsetWidth) / 2;
    else this.#revealWidest();
  }

  /** The widest column says most. If a narrow screen cuts it, it goes right beside the first. */
  #revealWidest(): void {
    const [first, ...others] = this.#head.querySelectorAll("th");
    const widths = others.map(({ offsetWidth }) => offsetWidth);
    const widest = others[widths.indexOf(Math.max(...widths))];
    const last = others.at(-1);
    if (!first || !widest || !last || widest === last) return;
    // The last column stays in view, and covers what lies under it.
    if (widest.getBoundingClientRect().right <= last.getBoundingClientRect().left + 1) return;
    this.element.scrollLeft = widest.offsetLeft - first.offsetWidth;
  }

  /** Rows that stay in view keep their elements, and with them the keyboard's focus. */
  #draw(): void {
    const height = this.#rowHeight;
    const count = this.trace.rows.length;
    const first = Math.max(0, Math.floor(this.element.scrollTop / height) - ABOVE);
    const end = Math.min(count, first + DRAWN);
    for (const [index, element] of this.#drawn) {
      if (index >= first && index < end) continue;
      element.remove();
      this.#drawn.delete(index);
    }
    let previous: HTMLElement = this.#above;
    for (const [offset, row] of this.trace.rows.slice(first, end).entries()) {
      const index = first + offset;
      const element = this.#drawn.get(index) ?? this.#row(row, index);
      if (!this.#drawn.has(index)) previous.after(element);
      this.#drawn.set(index, element);
      element.ariaCurrent = index === this.#selected ? "step" : null;
      previous = element;
    }
    this.#above.style.height = `${first * height}px`;
    this.#below.style.height = `${(count - end) * height}px`;
    hideCutValues(this.element, [...this.#head.children, ...this.#drawn.values()]);
    const columns = this.element.querySelector(".cut") ? "hatched and other" : "other";
    this.sign.textContent = `Scroll sideways for the ${columns} columns.`;
    this.sign.hidden = this.element.scrollWidth <= this.element.clientWidth;
  }

  #row({ values, changed }: Row, index: number): HTMLElement {
    const places = new Set(changed);
    const item = (number: number, at: number) =>
      places.has(at + 1) ? h("mark", {}, `${number}`) : `${number}`;
    const [first, ...rest] = values.flatMap((value): Child[] =>
      Array.isArray(value) ? value.slice(0, LONGEST_LIST).map(item) : [`${value ?? "–"}`],
    );
    const opener = this.open && button(`${first}`, () => this.open?.(index), "link");
    // The keyboard has the controls above the table, and need not pass through every row.
    if (opener)
      Object.assign(opener, {
        ariaLabel: `Open ${this.trace.columns[0]?.heading} ${first}`,
        tabIndex: -1,
      });
    const className = this.trace.remark?.rows.includes(index) ? "marked" : "";
    const cells = rest.map((content) => h("td", {}, content));
    return h(
      "tr",
      { className, ariaRowIndex: `${index + 2}` },
      h("th", { scope: "row" }, opener ?? first),
      ...cells,
    );
  }
}

function headings({ columns, rows }: TraceTable): HTMLElement[] {
  return columns.flatMap(({ heading, width }, at) => {
    const value = rows[0]?.values[at];
    const cell = (text: string) => {
      const element = h("th", { scope: "col" }, text);
      // Or else the columns would change their widths with the rows in view.
      element.style.minWidth = `calc(${width}ch + 1rem)`;
      return element;
    };
    if (!Array.isArray(value)) return [cell(heading)];
    const shown = value.slice(0, LONGEST_LIST).map((_, at) => cell(`${heading} ${at + 1}`));
    return value.length > LONGEST_LIST
      ? [...shown, cell(`and ${value.length - LONGEST_LIST} more`)]
      : shown;
  });
}
