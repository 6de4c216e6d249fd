/**
 * The jobs of `puzzle-web`, and as much of the engine's reports as the page shows.
 * `tests/jobs.spec.ts` holds every key and type here to what the engine really sends.
 */

export interface Puzzle {
  name: string;
  source: string;
  author: string | null;
  url: string | null;
  example: string;
  parts: number;
}

export interface Refusal {
  cause: string;
  hint: string;
  line: number;
  column: number;
  excerpt: [before: string, marked: string, after: string];
}

export interface Opened {
  name: string;
  text: string;
  puzzle: string | null;
  comments: string | null;
  refusal: Refusal | null;
}

export interface NamedMistake {
  id: string;
  hint: string;
  detail: string;
  confirm?: { text: string; input: string };
  duplicate: boolean;
}

export interface Checked {
  verdict: "right" | "too-high" | "too-low" | "wrong";
  mistakes: NamedMistake[];
  combinations: NamedMistake[][];
  inconclusive: boolean;
  headline: string;
  summary: string[];
  clues: string[];
}

export type PartResult<T> = { part: number } & (T | { error: string });

export interface Account {
  summary: string[];
  tables: { title: string; rows: string[][] }[];
}

export interface Traced {
  steps: number;
  opens: boolean;
  choice: string | null;
}

/** A list named `changed` marks places of the row's other list, counted from 1. */
export type Row = Record<string, string | number | number[] | null>;

type OnPart = { puzzle: string; part: number };

/** Each job's options, and its report. */
export interface Jobs {
  list: [object, Puzzle[]];
  open: [{ puzzle?: string; name: string }, Opened];
  solve: [{ puzzle: string }, { parts: PartResult<{ answer: string }>[] }];
  check: [OnPart & { answer: string }, Checked];
  explain: [OnPart, [PartResult<Account>, svg: string | null]];
  trace: [OnPart & { step?: number; choice?: string }, [Traced, Row[]]];
  generate: [{ puzzle: string; seed: number; size?: number }, string];
}

export interface Stage {
  doing: string;
  done: number;
  total: number;
}

/** The worker gets the engine once, and then jobs. */
export type ToWorker = { engine: Uint8Array } | { job: string; bytes: Uint8Array };

export type FromWorker = { stage: Stage } | { report: string } | { error: string };
