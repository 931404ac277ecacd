const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Its comma may mark thousands, or decimals. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const SHOWN_DIGITS = 7;

/** The number that someone typed, with a point or a comma. Undefined if it is none, or is unclear. */
export function parseNumber(text: string): number | undefined {
  const written = inPlainLetters(text);
  const plain = written.replace(",", ".");
  const isClear = NUMBER.test(plain) && !AMBIGUOUS.test(written);
  return isClear && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** What to tell someone whose text `parseNumber` has refused. */
export function askForNumber(text: string): string {
  const written = inPlainLetters(text);
  if (!AMBIGUOUS.test(written)) return "Type a number, such as 1500 or 1.5.";
  return `Type ${written.replace(",", "")} or ${written.replace(",", ".")}: that could be either.`;
}

/** Without the wide digits, the full stop and the minus sign that an input method may give. */
function inPlainLetters(text: string): string {
  return text.normalize("NFKC").trim().replace("−", "-").replace("。", ".");
}

/** A number without the noise that arithmetic leaves in its last digits. */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(SHOWN_DIGITS)));
}

/** The nearest multiple of `step`, free of that noise too. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12)) + 0;
}
