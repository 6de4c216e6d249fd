/** The verdict on the answers to the probes, with the working of the first that is wrong. */

import { copyable } from "./controls";
import { type Child, h, prose } from "./dom";
import { table } from "./explanation";
import type { Broken, FailedProbe, Probed } from "./jobs";
import { describeMistakes } from "./mistakes";

/** Until the last answer is there, the rule that seems broken may still change. */
export function describeProgress({ headline, broken, summary }: Probed): Child[] {
  return [h("p", {}, ...prose([broken?.evidence ?? headline, ...summary].join(" ")))];
}

/** The first probe that is not right: its whole input, and a view of its every step. */
export interface WholeProbe {
  input: string;
  trace: () => HTMLElement;
}

export function describeVerdict(
  { verdict, headline, summary, broken, failed, mistakes }: Probed,
  whole: WholeProbe,
): Child[] {
  const id = broken && h("span", { className: "id" }, `rule: ${broken.rule}`);
  return [
    h("p", { className: `verdict ${verdict}` }, ...prose(headline), id && " ", id),
    ...(broken ? describeRule(broken) : []),
    ...summary.map((sentence) => h("p", {}, ...prose(sentence))),
    failed && describeWorking(failed, whole),
    mistakes.length > 0 && h("h3", {}, "Known mistakes that fit"),
    ...describeMistakes(mistakes.map((mistake) => ({ ...mistake, confirm: undefined }))),
    !failed && h("p", {}, "Next, ", h("a", { href: "#compare" }, "test it on many inputs"), "."),
  ];
}

function describeRule({ statement, evidence, details, hint }: Broken): Child[] {
  const labelled = (label: string, text: string) =>
    h("p", {}, h("strong", {}, label), " ", ...prose(text));
  return [
    labelled("The rule:", statement),
    details.length > 0
      ? h("ul", {}, ...details.map((detail) => h("li", {}, ...prose(detail))))
      : h("p", {}, ...prose(evidence)),
    labelled("Where to look:", hint),
  ];
}

function describeWorking({ number, input, working }: FailedProbe, whole: WholeProbe): HTMLElement {
  const title = `The input of probe ${number}`;
  const steps = h("details", {}, h("summary", {}, "Open every step"));
  steps.addEventListener("toggle", () => steps.append(whole.trace()), { once: true });
  return h(
    "div",
    { className: "working" },
    h("h3", {}, title),
    copyable(title, whole.input, h("pre", {}, input)),
    ...(working?.tables.map(table) ?? []),
    working?.remark && h("p", {}, ...prose(working.remark)),
    working && steps,
  );
}
