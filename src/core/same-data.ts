/** Whether two pieces of JSON data are equal, the order of their fields included. */
export function isSameData(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
}
