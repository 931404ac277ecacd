/** The keys and list positions that lead to a value in a file. */
export type FieldPath = readonly PropertyKey[];

/** A path as people write it: `effects[2].position`. */
export function formatField(path: FieldPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").replace(/^\./, "");
}

/** The path that a field such as `effects[2].position` or `["my fire"].layers` stands for. */
export function parseField(field: string): FieldPath {
  const steps = field.matchAll(/\[(\d+)\]|\["(.*?)"\]|[^.[]+/g);
  return Array.from(steps, ([name, index, quoted]) => (index ? Number(index) : (quoted ?? name)));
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

/** Every value that a route such as `nodes.*.mesh` leads to, where "*" is any item or field. */
export function follow(root: unknown, route: string): { path: FieldPath; value: unknown }[] {
  let found: { path: FieldPath; value: unknown }[] = [{ path: [], value: root }];
  for (const step of route.split(".")) {
    found = found.flatMap(({ path, value }) => {
      if (typeof value !== "object" || value === null) return [];
      const keys =
        step !== "*" ? [step] : Array.isArray(value) ? [...value.keys()] : Object.keys(value);
      return keys.map((key) => ({ path: [...path, key], value: valueAt(value, [key]) }));
    });
  }
  return found.filter(({ value }) => value !== undefined);
}

/** Takes a field out of its object, if it is there. */
export function removeAt(root: unknown, path: FieldPath): void {
  const owner = valueAt(root, path.slice(0, -1));
  if (isRecord(owner)) delete owner[String(path.at(-1))];
}
