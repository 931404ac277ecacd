export const WAV_RATE = 8000;
export const WAV_HEADER_BYTES = 44;

/** A WAV file of a 440 Hz tone, with one byte to a sample. */
export function wav(seconds) {
  const count = Math.round(seconds * WAV_RATE);
  const bytes = Buffer.alloc(WAV_HEADER_BYTES + count);
  bytes.write("RIFF....WAVEfmt ");
  bytes.writeUInt32LE(bytes.length - 8, 4);
  [16, 0x10001, WAV_RATE, WAV_RATE, 0x80001].forEach((word, at) =>
    bytes.writeUInt32LE(word, 16 + 4 * at),
  );
  bytes.write("data", 36);
  bytes.writeUInt32LE(count, 40);
  for (let at = 0; at < count; at++) {
    bytes[WAV_HEADER_BYTES + at] = 128 + 60 * Math.sin((2 * Math.PI * 440 * at) / WAV_RATE);
  }
  return new Uint8Array(bytes);
}
