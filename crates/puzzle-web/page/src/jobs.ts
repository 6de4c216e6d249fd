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
  /** `null` if it has no generator. */
  sizes: { unit: string; real: number; largest: number } | null;
  /** By part. */
  tools: Tools[];
}

/** Which tools work for a part. No other may be offered as a next step. */
export interface Tools {
  probes: boolean;
  trace: boolean;
  compare: boolean;
}

export interface Refusal {
  cause: string;
  hint: string;
  line: number;
  column: number;
  excerpt: [before: string, marked: string, after: string];
}

export interface Inspected {
  puzzle: string | null;
  size: string | null;
  warnings: string[];
  refusal: Refusal | null;
  unsure: boolean;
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
  /** Whether the answer is wrong, and the input is shorter than a real one. */
  short: boolean;
  headline: string;
  summary: string[];
  clues: string[];
}

export interface Probe {
  number: number;
  tests: string;
  input: string;
}

export interface Broken {
  rule: string;
  headline: string;
  statement: string;
  hint: string;
  crashed: boolean;
  evidence: string;
  details: string[];
}

export interface FailedProbe {
  number: number;
  /** Abbreviated if it is long. */
  input: string;
  working?: { tables: Table[]; remark?: string };
}

export interface Probed {
  verdict: "right" | "wrong";
  headline: string;
  summary: string[];
  broken?: Broken;
  failed?: FailedProbe;
  mistakes: NamedMistake[];
  /** Whether the mistakes give the answers to all probes. */
  explained: boolean;
  next_part?: number;
  wants_more: boolean;
  can_confirm: boolean;
  /** For each answer, whether it is right. */
  right: boolean[];
}

export type PartResult<T> = { part: number } & (T | { error: string });

export interface Table {
  title: string;
  rows: string[][];
  has_headings: boolean;
  /** Counted from 0. */
  mark?: { row?: number; column?: number };
}

export interface Row {
  values: (string | number | number[] | null)[];
  /** Places of the row's list, counted from 1. */
  changed: number[];
}

export interface TraceTable {
  opens: boolean;
  choice: string | null;
  columns: { heading: string; width: number }[];
  rows: Row[];
  /** Its rows are counted from 0. */
  remark: { text: string; rows: number[] } | null;
}

export type OnPart = { puzzle: string; part: number };
export type TraceOptions = OnPart & { step?: number; choice?: string };
type Look = { width: number; text_size: number; dark: boolean };

/** Each job's options, and its report. */
export interface Jobs {
  list: [{ most_bytes: number }, Puzzle[]];
  open: [{ puzzle?: string; name: string }, { name: string; text: string; inspected: Inspected }];
  solve: [{ puzzle: string }, { parts: PartResult<{ answer: string }>[] }];
  check: [OnPart & { answer: string }, Checked];
  probes: [OnPart, { probes: Probe[]; assumption: string | null }];
  "judge-probes": [OnPart & { answers: string[] }, Probed];
  explain: [OnPart, PartResult<{ summary: string[]; tables: Table[] }>];
  chart: [OnPart & { look: Look }, { title: string; svg: string }];
  trace: [TraceOptions, TraceTable];
  "trace-text": [TraceOptions, string];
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
