/** Tells what kind of change a text field has had. */

/** One change to the text box. */
export interface Edit<State> {
  before: State;
  /** A line that came at once, as by a paste or a drop. */
  inserted?: string;
  /** How much of the earlier text is gone. */
  removed: "none" | "part" | "all";
  /** Whether text was dragged, within the box or out of it. */
  isMove: boolean;
}

/** The line ends that the engine counts. */
export const LINE_END = /[\r\n\v\f\u0085\u2028\u2029]/;

/** Blank lines do not count. */
export const countLines = (text: string) =>
  text.split(LINE_END).filter((line) => line.trim()).length;

/** Sets a box's text, and ends the browser's own undo history, which would edit it as the old one. */
export function setText(box: HTMLTextAreaElement, text: string): void {
  if (box.value === text) return;
  const hadFocus = document.activeElement === box;
  box.value = text;
  // Chromium forgets the history of a box that has left the page.
  box.after(box);
  if (hadFocus) box.focus({ preventScroll: true });
}

/**
 * Gives each change to `onEdit`. But two lines or more that come at once, unless they are dragged
 * within the box, do not go into it: they go to `onLines`.
 */
export function watchEdits<State>(
  box: HTMLTextAreaElement,
  state: () => State,
  onEdit: (edit: Edit<State>) => void,
  onLines: (text: string) => void,
): void {
  const look = () => ({ before: state(), length: box.value.length });
  let start = look();
  let inserted: string | undefined;
  let isAllSelected = false;
  /** Text that is dragged within the box is first deleted, and then dropped. That is one change. */
  let isMoving = false;
  /** Deleting key by key is one change too, so that all of it can be undone. */
  let afterDeleting: string | undefined;
  box.ondragstart = box.ondragend = ({ type }) => {
    isMoving = type === "dragstart";
    start = look();
  };
  box.onbeforeinput = (event) => {
    const { data, dataTransfer, inputType } = event;
    const goesOnDeleting = inputType.startsWith("delete") && box.value === afterDeleting;
    if (!isMoving && !goesOnDeleting) start = look();
    const text = (data ?? dataTransfer?.getData("text") ?? "").replace(/\r\n?/g, "\n");
    // A phone's keyboard pastes by typing the whole text at once.
    const isTypedAtOnce = inputType === "insertText" && text.length > 1;
    inserted = inputType.startsWith("insertFrom") || isTypedAtOnce ? text : undefined;
    if (countLines(inserted ?? "") > 1 && !isMoving) {
      event.preventDefault();
      inserted = undefined;
      return onLines(text);
    }
    const unselected = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
    isAllSelected = unselected.trim() === "" && inputType !== "insertFromDrop";
  };
  box.oninput = (event) => {
    const isDeletion = event instanceof InputEvent && event.inputType.startsWith("delete");
    afterDeleting = isDeletion ? box.value : undefined;
    const isAllGone = isAllSelected || box.value.trim() === "";
    const isPartGone = box.value.length < start.length + (inserted?.length ?? 0);
    const removed = isAllGone ? "all" : isPartGone ? "part" : "none";
    onEdit({ before: start.before, inserted, removed, isMove: isMoving });
    inserted = undefined;
    isAllSelected = false;
  };
}

/** A field of one line would join several: 110 and 110 would be read as 110110. */
export function refuseSeveralLines(field: HTMLInputElement, tell: (error: Error) => void): void {
  const refuse = (event: Event, text?: string | null) => {
    const lines = countLines(text ?? "");
    if (lines <= 1) return;
    event.preventDefault();
    tell(new Error(`that text has ${lines} lines, so it was not taken. Give just the one answer`));
  };
  field.onpaste = (event) => refuse(event, event.clipboardData?.getData("text"));
  field.ondrop = (event) => refuse(event, event.dataTransfer?.getData("text"));
  field.onbeforeinput = (event) => refuse(event, event.data);
}
