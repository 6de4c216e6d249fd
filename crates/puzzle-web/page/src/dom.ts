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

/** As in Markdown: code between runs of backticks of one length, less a space at both ends. */
const CODE = /(?<!`)(`+)(?!`)( ?)(.+?)\2(?<!`)\1(?!`)/g;

/** One of the engine's sentences, with its code set as code. */
export function prose(text: string): Child[] {
  const pieces: Child[] = [];
  let end = 0;
  for (const match of text.matchAll(CODE)) {
    pieces.push(text.slice(end, match.index), h("code", {}, match[3]));
    end = match.index + match[0].length;
  }
  return [...pieces, text.slice(end)];
}

/** The engine's messages start in lower case, and have no full stop. */
export function sentence(text: string): Child[] {
  return prose(text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : "."));
}
