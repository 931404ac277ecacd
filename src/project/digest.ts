import { toBase64 } from "./base64";

/** The SHA-256 of some bytes or text, in base64. */
export async function digestOf(content: Uint8Array | string): Promise<string> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return toBase64(new Uint8Array(digest));
}
