/** The controls that several parts of the page use. */

import { type Child, fill, h } from "./dom";

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

/** A box that can be scrolled from the keyboard too. */
export function scroller(label: string, ...children: Child[]): HTMLElement {
  return h(
    "div",
    { className: "scroller", tabIndex: 0, role: "group", ariaLabel: label },
    ...children,
  );
}

/** Lines that wrap with an indent, so that the edge of their box cuts no number. */
export function wrapped(text: string): HTMLElement {
  const lines = text.split(/(?<=\n)/).map((line) => h("span", {}, line));
  return h("pre", { className: "wrapped" }, ...lines);
}

/** A text with a button that copies it. */
export function copyable(label: string, text: string, content = wrapped(text)): HTMLElement {
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      // Without HTTPS there is no clipboard, but the visitor can still press the keys.
      getSelection()?.selectAllChildren(content);
      copy.textContent = "Selected";
    }
    setTimeout(() => fill(copy, "Copy"), 2000);
  });
  return h("div", { className: "copyable" }, scroller(label, content), copy);
}

/** Downloads a text, and gives a link that does so again until `lifetime` ends. */
export function download(name: string, text: string, lifetime: AbortSignal): HTMLElement {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  lifetime.addEventListener("abort", () => URL.revokeObjectURL(href));
  const link = h("a", { href, download: name }, name);
  link.click();
  return h("p", { className: "quiet" }, "Your download: ", link);
}

/** Fills a group with a radio button for each part. It keeps its choice if it can. */
export function offerParts(
  group: HTMLFieldSetElement,
  parts: number,
  wanted = chosenPart(group),
): void {
  // New buttons would take the keyboard's focus away.
  if (group.elements.length === parts && chosenPart(group) === wanted) return;
  const labels = Array.from({ length: parts }, (_, at) => {
    const part = at + 1;
    const checked = part === Math.min(wanted, parts);
    const radio = h("input", { type: "radio", name: group.id, value: `${part}`, checked });
    radio.ariaLabel = `Part ${part}`;
    return h("label", {}, radio, h("span", {}, `${part}`));
  });
  fill(group, group.querySelector("legend"), ...labels);
}

export function chosenPart(group: Element): number {
  return Number(group.querySelector<HTMLInputElement>(":checked")?.value ?? 1);
}
