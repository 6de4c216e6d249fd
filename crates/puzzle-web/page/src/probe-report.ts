/** The verdict on the answers to the probes, with the working of the first that is wrong. */

import { button, copyable, wrapped } from "./controls";
import { type Child, h, prose } from "./dom";
import type { Broken, FailedProbe, Probed } from "./jobs";
import { describeMistakes } from "./mistakes";
import { bands } from "./small-table";

export function describeProgress({ headline, summary }: Probed): Child[] {
  return [h("p", {}, ...prose([headline, ...summary].join(" ")))];
}

/** The first probe that is not right: its whole input, and a view of its every step. */
export interface WholeProbe {
  input: string;
  trace: () => HTMLElement;
}

/** `turnTo` shows the probes of another part. */
export function describeVerdict(
  { verdict, headline, summary, broken, failed, mistakes, explained, next_part }: Probed,
  whole: WholeProbe,
  turnTo: (part: number) => void,
): Child[] {
  const id = broken?.crashed === false && [
    " ",
    h("span", { className: "id" }, `rule: ${broken.rule}`),
  ];
  const lead = (...after: Child[]) =>
    h("p", { className: `verdict ${verdict}` }, ...prose(headline), ...after);
  const sentences = summary.map((sentence) => h("p", {}, ...prose(sentence)));
  const named = describeMistakes(mistakes.map((mistake) => ({ ...mistake, confirm: undefined })));
  if (!failed) return [lead(), ...sentences, afterPassing(next_part, turnTo)];
  if (explained && broken) {
    return [
      lead(),
      ...sentences,
      ...named,
      h("p", {}, h("strong", {}, ...prose(broken.headline)), ...(id || [])),
      evidenceOrDetails(broken),
      describeWorking(failed, whole),
    ];
  }
  return [
    lead(...(id || [])),
    ...sentences,
    ...(broken ? describeRule(broken) : []),
    describeWorking(failed, whole),
    mistakes.length > 0 && h("h3", {}, "Known mistakes that fit so far"),
    ...named,
  ];
}

function afterPassing(nextPart: number | undefined, turnTo: (part: number) => void): HTMLElement {
  const compare = h("a", { href: "#compare" }, "test it on many inputs");
  if (!nextPart) return h("p", {}, "Next, ", compare, ".");
  const probes = button(`run the probes of part ${nextPart}`, () => turnTo(nextPart), "link");
  return h("p", {}, "Next, ", probes, ". Then ", compare, ".");
}

/** A crash is no broken rule, so for one this says only what the probe tests. */
function describeRule(broken: Broken): Child[] {
  const labelled = (label: string, text: string) =>
    h("p", {}, h("strong", {}, label), " ", ...prose(text));
  if (broken.crashed) return [evidenceOrDetails(broken)];
  return [
    labelled("The rule:", broken.statement),
    evidenceOrDetails(broken),
    labelled("Where to look:", broken.hint),
  ];
}

function evidenceOrDetails({ evidence, details }: Broken): HTMLElement {
  if (details.length === 0) return h("p", {}, ...prose(evidence));
  return h("ul", {}, ...details.map((detail) => h("li", {}, ...prose(detail))));
}

function describeWorking({ number, input, working }: FailedProbe, whole: WholeProbe): HTMLElement {
  const title = `The input of probe ${number}`;
  const steps = h("details", {}, h("summary", {}, "Open every step"));
  steps.addEventListener("toggle", () => steps.append(whole.trace()), { once: true });
  return h(
    "div",
    { className: "working" },
    h("h3", {}, title),
    copyable(title, whole.input, wrapped(input)),
    working && bands(working.tables),
    working?.remark && h("p", {}, ...prose(working.remark)),
    working && steps,
  );
}
