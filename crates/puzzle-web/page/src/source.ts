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
  /** Counts the inputs as they came, so that Undo can say when it brings back a later one. */
  number?: number;
}

export const typed = (text: string): Source => ({ text, bytes: new TextEncoder().encode(text) });

export const isOwn = ({ bytes, isExample }: Source) => bytes.length > 0 && !isExample;
