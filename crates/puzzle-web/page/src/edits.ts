/** Tells what kind of change a text box has had. */

/** Text that came at once, and not key by key. */
export interface Insertion {
  /** With LF line ends, as the box has it. */
  text: string;
  isPaste: boolean;
}

interface Watcher<State> {
  state: () => State;
  /** After every change. `keepsOldText` is false if the box was empty, or all of it was selected. */
  onEdit: (keepsOldText: boolean) => void;
  /** After that, for a paste, or for several lines that came in any other way, such as a drop. */
  onInsertion: (insertion: Insertion, before: State) => void;
}

export const countLines = (text: string) => text.trim().split("\n").length;

export function watchEdits<State>(box: HTMLTextAreaElement, watcher: Watcher<State>): void {
  let keepsOldText = true;
  /** Lines that are dragged within the box are not new. */
  let isMoving = false;
  box.ondragstart = box.ondragend = ({ type }) => {
    isMoving = type === "dragstart";
  };
  box.onbeforeinput = ({ data, dataTransfer, inputType }) => {
    const { value, selectionStart, selectionEnd } = box;
    keepsOldText = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() !== "";
    const text = (data ?? dataTransfer?.getData("text") ?? "").replace(/\r\n?/g, "\n");
    const isPaste = inputType === "insertFromPaste";
    const before = watcher.state();
    if (!isMoving && (isPaste || countLines(text) > 1)) {
      setTimeout(() => watcher.onInsertion({ text, isPaste }, before));
    }
  };
  box.oninput = () => watcher.onEdit(keepsOldText);
}
