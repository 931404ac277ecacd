/** The address, if it is one that may be a link: only http and https are. */
export function webAddress(written: string | undefined): string | undefined {
  if (written === undefined || !/^\s*https?:\/\//i.test(written)) return undefined;
  try {
    return new URL(written).href;
  } catch {
    return undefined;
  }
}
