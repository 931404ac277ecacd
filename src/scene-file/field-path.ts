/** The keys and list positions that lead to a value in a file. */
export type FieldPath = readonly PropertyKey[];

/** A path as people write it: `effects[2].position`. */
export function formatField(path: FieldPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").replace(/^\./, "");
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a path, or undefined if the path leads nowhere. */
export function valueAt(root: unknown, path: FieldPath): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step))
      return undefined;
    value = Reflect.get(value, step);
  }
  return value;
}

/** Takes a field out of its object, if it is there. */
export function removeAt(root: unknown, path: FieldPath): void {
  const owner = valueAt(root, path.slice(0, -1));
  if (isRecord(owner)) delete owner[String(path.at(-1))];
}

/** The known name that differs from `name` at most in letter case and outer spaces. */
export function matchName(name: string, known: readonly string[]): string | undefined {
  if (known.includes(name)) return name;
  const folded = name.trim().toLowerCase();
  return known.find((candidate) => candidate.toLowerCase() === folded);
}
