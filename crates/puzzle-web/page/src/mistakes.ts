/** Known mistakes and pairs of them, each with the input that confirms it. */

import { copyable } from "./controls";
import { type Child, h, prose } from "./dom";
import type { NamedMistake } from "./jobs";

/** The most pairs that are shown unfolded. */
const PAIRS = 2;

export function describeMistakes(singles: NamedMistake[], pairs: NamedMistake[][] = []): Child[] {
  const distinctPairs = pairs.filter(([first]) => !first?.duplicate).map(card);
  const folded = distinctPairs.splice(PAIRS);
  return [
    ...singles.filter(({ duplicate }) => !duplicate).map((mistake) => card([mistake])),
    ...distinctPairs,
    folded.length > 0 && h("details", {}, h("summary", {}, `${folded.length} more`), ...folded),
  ];
}

/** One mistake, or a pair. */
function card(mistakes: NamedMistake[]): HTMLElement {
  const together = () => h("p", { className: "together" }, "together with");
  return h(
    "article",
    { className: "mistake" },
    ...mistakes.flatMap((mistake, at) => [at > 0 && together(), ...describe(mistake)]),
  );
}

function describe({ id, detail, hint, confirm }: NamedMistake): Child[] {
  const variant = h("span", { className: "variant" }, ...prose(detail));
  return [
    h("h3", {}, variant, " ", h("span", { className: "id" }, id)),
    h("p", {}, ...prose(hint)),
    confirm && h("p", {}, ...prose(confirm.text)),
    confirm && copyable(`Input that confirms ${id}`, confirm.input),
  ];
}
