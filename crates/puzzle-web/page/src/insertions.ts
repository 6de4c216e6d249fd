/** Text that comes into a box at once, and not key by key. */

export interface Insertion {
  /** With LF line ends, as the box has it. */
  text: string;
  isPaste: boolean;
}

export const countLines = (text: string) => text.trim().split("\n").length;

/** Calls `take` after each paste, and after several lines have come in any other way, such as a drop. */
export function watchInsertions<State>(
  box: HTMLTextAreaElement,
  state: () => State,
  take: (insertion: Insertion, before: State) => void,
): void {
  /** Lines that are dragged within the box are not new. */
  let isMoving = false;
  box.ondragstart = box.ondragend = ({ type }) => {
    isMoving = type === "dragstart";
  };
  box.addEventListener("beforeinput", ({ data, dataTransfer, inputType }) => {
    const text = (data ?? dataTransfer?.getData("text") ?? "").replace(/\r\n?/g, "\n");
    const isPaste = inputType === "insertFromPaste";
    const before = state();
    if (!isMoving && (isPaste || countLines(text) > 1)) {
      setTimeout(() => take({ text, isPaste }, before));
    }
  });
}
