/** A call takes only so many arguments. */
const SLICE_BYTES = 8192;

export function toBase64(bytes: Uint8Array): string {
  let letters = "";
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    letters += String.fromCharCode(...bytes.subarray(start, start + SLICE_BYTES));
  }
  return btoa(letters);
}

/** Undefined if the text is not base64. */
export function fromBase64(text: string): Uint8Array | undefined {
  let letters: string;
  try {
    letters = atob(text);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}
