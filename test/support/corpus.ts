import { existsSync } from "node:fs";
import path from "node:path";
import { describe } from "@jest/globals";

const root = process.env.EMBERWALK_CORPUS && path.resolve(process.env.EMBERWALK_CORPUS);

/** `describe` where EMBERWALK_CORPUS names the folder of real models; else reported as skipped. */
export const describeCorpus = root && existsSync(root) ? describe : describe.skip;

export function corpusPath(...parts) {
  return path.join(root ?? "", ...parts);
}
