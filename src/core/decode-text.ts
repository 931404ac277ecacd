interface DecodedText {
  /** Without a byte-order mark, and with every line ending as "\n". */
  text: string;
  /** Set when the bytes are not Unicode, so that letters outside ASCII rest on a guess. */
  guessedEncoding?: string;
}

/** How many bytes show whether a file without a byte-order mark is UTF-16. */
const SAMPLE_BYTES = 256;

/** What typed JSON starts with: its bracket, or a comment. */
const JSON_OPENERS = ["{", "/"].map((letter) => letter.charCodeAt(0));

/** The lowest byte of a common Chinese character in GBK; they come in pairs. */
const GBK_LOWEST_BYTE = 0xa1;

/** Reads a text file however it was saved: UTF-8, UTF-16 or a Windows code page, any line ends. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return { text: tidy(new TextDecoder(utf16).decode(bytes)) };
  try {
    return { text: tidy(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) };
  } catch {
    const guessedEncoding = looksLikeGbk(bytes) ? "gbk" : "windows-1252";
    // Unless it is streaming, Node takes Windows-1252 for Latin-1, which has no € and no curly quotes.
    const text = new TextDecoder(guessedEncoding).decode(bytes, { stream: true });
    return { text: tidy(text), guessedEncoding };
  }
}

/** Which UTF-16 the bytes are in, going by the byte-order mark or by the zeros in ASCII letters. */
export function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // The zeros are too few to count where the first lines are mostly Chinese.
  if (bytes[1] === 0 && JSON_OPENERS.includes(bytes[0])) return "utf-16le";
  if (bytes[0] === 0 && JSON_OPENERS.includes(bytes[1])) return "utf-16be";
  const pairs = Math.floor(Math.min(bytes.length, SAMPLE_BYTES) / 2);
  let littleEndian = 0;
  let bigEndian = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const first = bytes[2 * pair];
    const second = bytes[2 * pair + 1];
    if (first !== 0 && second === 0) littleEndian++;
    if (first === 0 && second !== 0) bigEndian++;
  }
  if (littleEndian > pairs / 2) return "utf-16le";
  return bigEndian > pairs / 2 ? "utf-16be" : undefined;
}

/** Accented Latin letters mostly stand alone, whereas GBK's high bytes always come in twos. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] < 0x80) continue;
    if (!(bytes[index] >= GBK_LOWEST_BYTE && bytes[index + 1] >= GBK_LOWEST_BYTE)) return false;
    index++;
  }
  return true;
}

/** Also drops zeros that pad the end, and the end-of-file mark of DOS tools. */
function tidy(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\0" || text[end - 1] === "\x1a") end--;
  return text.slice(0, end).replace(/\r\r\n|\r\n?/g, "\n");
}
