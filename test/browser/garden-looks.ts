import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import sharp from "sharp";
import { Picture } from "../support/walkthrough";

const RENEW = process.env.EMBERWALK_RENEW === "1";
export const LOOK_SIZE = { width: 256, height: 144 };

/** A picture of the garden and its reference, both halved, which evens out single pixels. */
export function withReference(picture, id) {
  const bytes = PNG.sync.write(picture.png);
  const file = new URL(`references/garden-${id}.png`, import.meta.url);
  if (RENEW) writeFileSync(file, bytes);
  return Promise.all([bytes, readFileSync(file)].map(halved));
}

async function halved(bytes) {
  const small = sharp(bytes).resize(LOOK_SIZE.width / 2);
  return new Picture(PNG.sync.read(await small.png().toBuffer()));
}
