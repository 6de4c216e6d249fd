/** A table of any number of rows, of which only those in view exist as elements. */

import { button, type Child, h, scroller } from "./dom";
import type { Row } from "./jobs";

/** As in the style sheet. */
const ROW_HEIGHT = 28;
/** How many rows exist: a screenful, and some on either side. */
const DRAWN = 40;
const ABOVE = 10;
/** How many numbers of a list are shown. */
const LONGEST_LIST = 500;

export class RowTable {
  readonly element: HTMLElement;
  readonly #above = h("tr", { ariaHidden: "true" });
  readonly #below = h("tr", { ariaHidden: "true" });
  readonly #drawn = new Map<number, HTMLElement>();
  #selected: number | undefined;

  /** With `open`, each row's first field is a button that calls it with the row's number. */
  constructor(
    label: string,
    private readonly rows: Row[],
    private readonly open?: (step: number) => void,
  ) {
    const head = h("tr", { ariaRowIndex: "1" }, ...fields(rows[0] ?? {}).flatMap(headings));
    const body = h("tbody", {}, this.#above, this.#below);
    const table = h(
      "table",
      { className: "rows", ariaRowCount: `${rows.length + 1}` },
      h("thead", {}, head),
      body,
    );
    this.element = scroller(label, table);
    this.element.classList.add("long");
    this.element.onscroll = () => this.#draw();
    this.#draw();
    requestAnimationFrame(() => this.#revealChanges());
  }

  /** Marks a row, counted from 1, and brings it into view. */
  select(step: number): void {
    this.#selected = step - 1;
    const { scrollTop, clientHeight } = this.element;
    const top = this.#selected * ROW_HEIGHT;
    if (top < scrollTop || top + 2 * ROW_HEIGHT > scrollTop + clientHeight) {
      this.element.scrollTop = top - clientHeight / 2;
    }
    this.#draw();
  }

  #revealChanges(): void {
    const changed = this.rows.findIndex((row) => changes(row).length > 0);
    if (changed < 0) return;
    this.element.scrollTop = (changed - 3) * ROW_HEIGHT;
    this.#draw();
    const cell = this.element.querySelector("mark")?.parentElement;
    this.element.scrollLeft = (cell?.offsetLeft ?? 0) - this.element.clientWidth / 2;
  }

  /** Rows that stay in view keep their elements, and with them the keyboard's focus. */
  #draw(): void {
    const first = Math.max(0, Math.floor(this.element.scrollTop / ROW_HEIGHT) - ABOVE);
    const end = Math.min(this.rows.length, first + DRAWN);
    for (const [index, element] of this.#drawn) {
      if (index >= first && index < end) continue;
      element.remove();
      this.#drawn.delete(index);
    }
    let previous: HTMLElement = this.#above;
    for (let index = first; index < end; index++) {
      const element = this.#drawn.get(index) ?? this.#row(index);
      if (!this.#drawn.has(index)) previous.after(element);
      this.#drawn.set(index, element);
      element.ariaCurrent = index === this.#selected ? "step" : null;
      previous = element;
    }
    this.#above.style.height = `${first * ROW_HEIGHT}px`;
    this.#below.style.height = `${(this.rows.length - end) * ROW_HEIGHT}px`;
  }

  #row(index: number): HTMLElement {
    const row = this.rows[index] ?? {};
    const changed = new Set(changes(row));
    const [first, ...rest] = fields(row).flatMap(([, value]): Child[] =>
      Array.isArray(value)
        ? value
            .slice(0, LONGEST_LIST)
            .map((cell, at) => (changed.has(at + 1) ? h("mark", {}, `${cell}`) : `${cell}`))
        : [`${value ?? "–"}`],
    );
    const opener = this.open && button(`${index + 1}`, () => this.open?.(index + 1), "link");
    opener?.setAttribute("aria-label", `Open step ${index + 1}`);
    const cells = rest.map((content) => h("td", {}, content));
    return h(
      "tr",
      { ariaRowIndex: `${index + 2}` },
      h("th", { scope: "row" }, opener ?? first),
      ...cells,
    );
  }
}

function fields(row: Row): [string, Row[string]][] {
  return Object.entries(row).filter(([key]) => key !== "changed");
}

function changes({ changed }: Row): number[] {
  return Array.isArray(changed) ? changed : [];
}

function headings([key, value]: [string, Row[string]]): HTMLElement[] {
  const heading = (text: string) => h("th", { scope: "col" }, text);
  if (!Array.isArray(value)) return [heading(key)];
  const shown = value.slice(0, LONGEST_LIST).map((_, at) => heading(`${at + 1}`));
  return value.length > LONGEST_LIST
    ? [...shown, heading(`and ${value.length - LONGEST_LIST} more`)]
    : shown;
}
