import * as limits from "../core/model-limits";

export function checkLimit(what: limits.Limited, count: number, file?: string): void {
  limits.checkLimit(what, count, { file });
}
