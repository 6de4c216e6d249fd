/** Types with which the compiler compares `jobs.ts` with real reports. */

/** Every key of a type, at any depth, as `outer.inner`. */
export type Paths<T> = T extends (infer Item)[]
  ? Paths<Item>
  : T extends object
    ? { [Key in keyof T & string]: Key | `${Key}.${Paths<T[Key]>}` }[keyof T & string]
    : never;

/** The same type, but it allows the keys that the page has no use for. */
export type WithMoreKeys<T> = T extends unknown[]
  ? { [Place in keyof T]: WithMoreKeys<T[Place]> }
  : T extends object
    ? { [Key in keyof T]: WithMoreKeys<T[Key]> } & Record<string, unknown>
    : T;

/** Every key of a value, in the form of `Paths`. */
export function paths(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(paths);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    key,
    ...paths(inner).map((path) => `${key}.${path}`),
  ]);
}
