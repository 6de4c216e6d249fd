/** A place on the page that shows the result of the latest request, and never an older one. */

import { button } from "./controls";
import { type Child, fill, h, sentence } from "./dom";
import { Cancelled, Superseded } from "./engine";

export class Panel {
  #request = new AbortController();

  /** When `lifetime` ends, so does whatever is under way here. */
  constructor(
    readonly element: HTMLElement = h("div"),
    lifetime?: AbortSignal,
  ) {
    lifetime?.addEventListener("abort", () => this.clear());
  }

  clear(...placeholder: Child[]): void {
    this.#restart();
    fill(this.element, ...placeholder);
  }

  /**
   * The old content stays until the new is there, so that the page does not jump. `retry` is offered
   * if the visitor cancels.
   */
  async show(
    render: (signal: AbortSignal) => Promise<Child[]>,
    retry: () => void = () => this.show(render),
  ): Promise<void> {
    const signal = this.#restart();
    try {
      const content = await render(signal);
      if (!signal.aborted) fill(this.element, ...content);
    } catch (error) {
      if (error instanceof Superseded || signal.aborted) return;
      if (error instanceof Cancelled) {
        const again = () => {
          // The button goes, and the keyboard's focus stays here.
          this.element.tabIndex = -1;
          this.element.focus({ preventScroll: true });
          this.clear();
          retry();
        };
        return fill(this.element, h("p", {}, "Cancelled. ", button("Try again", again, "link")));
      }
      const message = error instanceof Error ? error.message : String(error);
      fill(this.element, h("p", { className: "problem", role: "alert" }, ...sentence(message)));
    }
  }

  #restart(): AbortSignal {
    this.#request.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }
}
