/** In a table that scrolls sideways, a value is shown whole or not at all: half of 16 reads as 1. */

/** The first column stays in view, and the last may too. Others pass under them, or the box's edge. */
export function hideCutValues(box: HTMLElement, rows: Element[]): void {
  for (const cell of box.querySelectorAll(".cut")) cell.classList.remove("cut");
  const cells = [...(rows.at(-1)?.children ?? [])];
  const [first, last] = [cells.at(0), cells.at(-1)];
  if (!first || !last) return;
  const left = first.getBoundingClientRect().right;
  const right =
    getComputedStyle(last).position === "sticky"
      ? last.getBoundingClientRect().left
      : box.getBoundingClientRect().left + box.clientLeft + box.clientWidth;
  const isCut = (own: DOMRect) =>
    [left, right].some((edge) => own.left + 1 < edge && edge < own.right - 1);

  const content = document.createRange();
  const cut = [];
  for (const [at, sample] of cells.entries()) {
    if (!isCut(sample.getBoundingClientRect())) continue;
    for (const cell of rows.flatMap((row) => row.children[at] ?? [])) {
      content.selectNodeContents(cell);
      const own = content.getBoundingClientRect();
      // What could never be in view as a whole is better cut than lost.
      if (isCut(own) && own.width <= right - left) cut.push(cell);
    }
  }
  for (const cell of cut) cell.classList.add("cut");
}
