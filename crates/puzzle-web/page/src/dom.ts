/** Builds elements. Text is only ever added as text, never parsed as HTML. */

export type Child = Node | string | false | null | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** The engine's sentences set code between backticks. */
export function prose(text: string): Child[] {
  return text.split("`").map((piece, at) => (at % 2 ? h("code", {}, piece) : piece));
}

/** The engine's messages start in lower case, and have no full stop. */
export function sentence(text: string): Child[] {
  return prose(text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : "."));
}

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

/** A text with a button that copies it. */
export function copyable(label: string, text: string): HTMLElement {
  const content = h("pre", {}, text);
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

/** Radio buttons that look like one row of tabs. */
export function partChoices(name: string, parts: number, chosen: number): HTMLElement[] {
  return Array.from({ length: parts }, (_, at) => {
    const part = at + 1;
    const radio = h("input", { type: "radio", name, value: `${part}`, checked: part === chosen });
    radio.ariaLabel = `Part ${part}`;
    return h("label", {}, radio, h("span", {}, `${part}`));
  });
}

export function chosenPart(group: Element): number {
  return Number(group.querySelector<HTMLInputElement>(":checked")?.value ?? 1);
}
