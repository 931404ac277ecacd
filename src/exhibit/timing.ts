import { STEPS_PER_SECOND } from "../core/clock";

const SECONDS_TO_NOTICE = 2;
const LEAST_READING_SECONDS = 4;
/** The pace of an unhurried reader who is also looking at the scene. */
const WORDS_PER_SECOND = 2.8;
const IDEOGRAPHS_PER_SECOND = 4.5;
const IDEOGRAPH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu;

export function stepsIn(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND);
}

/** How long a caption stays up, unless its author says. */
export function readingSeconds(text: string): number {
  const ideographs = text.match(IDEOGRAPH)?.length ?? 0;
  const words = text.replace(IDEOGRAPH, " ").match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
  const reading = words / WORDS_PER_SECOND + ideographs / IDEOGRAPHS_PER_SECOND;
  return Math.max(SECONDS_TO_NOTICE + reading, LEAST_READING_SECONDS);
}
