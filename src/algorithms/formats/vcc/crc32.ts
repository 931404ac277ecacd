const POLYNOMIAL = 0xedb88320;

const REMAINDERS = new Uint32Array(256).map((_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++)
    remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
  return remainder;
});

/** The checksum that zip and PNG use. */
export function crc32(bytes: Uint8Array): number {
  let remainder = -1;
  for (let at = 0; at < bytes.length; at++) {
    remainder = (remainder >>> 8) ^ REMAINDERS[(remainder ^ bytes[at]) & 0xff];
  }
  return ~remainder >>> 0;
}
