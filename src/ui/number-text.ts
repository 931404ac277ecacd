const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const SHOWN_DIGITS = 7;

/** The number that someone typed, with a point or a comma. Undefined if it is none. */
export function parseNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace("−", "-").replace(",", ".");
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** A number without the noise that arithmetic leaves in its last digits. */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(SHOWN_DIGITS)));
}

/** The nearest multiple of `step`, free of that noise too. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12)) + 0;
}
