/**
 * The letter of a shortcut, in lower case.
 * A keyboard without Latin letters has them in their usual places.
 */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
