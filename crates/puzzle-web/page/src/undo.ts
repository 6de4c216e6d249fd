/** What was put aside. Undo goes round it, and so loses nothing. */

export class Undo<T> {
  readonly #kept: T[] = [];

  get isPossible(): boolean {
    return this.#kept.length > 0;
  }

  get last(): T | undefined {
    return this.#kept.at(-1);
  }

  keep(value: T): void {
    if (this.last !== value) this.#kept.push(value);
  }

  /** Gives back what was kept last. `current`, if it is worth keeping, goes to the far end. */
  swap(current?: T): T | undefined {
    const earlier = this.#kept.pop();
    if (current !== undefined) this.#kept.unshift(current);
    return earlier;
  }
}
