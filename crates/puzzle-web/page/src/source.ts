/** An input as the page holds it. */

export interface Source {
  /** A file's bytes count until its text is edited. */
  bytes: Uint8Array;
  /** A file has none until the engine has decoded it. */
  text?: string;
  fileName?: string;
  isExample?: boolean;
  /** The puzzle that this input, and no later one, is meant for. */
  puzzle?: string;
  /** The lines that were last added at once, and what they were added to. */
  join?: { added: string; before: Source };
}

export const typed = (text: string): Source => ({ text, bytes: new TextEncoder().encode(text) });

export const isOwn = ({ bytes, isExample }: Source) => bytes.length > 0 && !isExample;

/** The same input after an edit. */
export const edited = ({ puzzle, join }: Source, text: string) => ({
  ...typed(text),
  puzzle,
  join,
});

/** The added lines that still stand beside other text, whatever was edited or undone since. */
export function addedLines({ text = "", join }: Source): string | undefined {
  if (!join || text.trim().length <= join.added.trim().length) return undefined;
  return text.trimEnd() === join.before.text?.trimEnd() ? addedLines(join.before) : join.added;
}
