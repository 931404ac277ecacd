import { peakOf } from "./curve";
import type { Look } from "./look-schema";

/** The draws of a view, one for each way of drawing, however many emitters there are. */
export const BUCKETS = ["half", "glowing", "points", "ribbons", "sorted", "shimmer"] as const;

export type Bucket = (typeof BUCKETS)[number];

/** Whether a look only adds light, so that the order of its particles makes no difference. */
function onlyAddsLight(look: Look): boolean {
  return peakOf(look.cover) === 0;
}

/** Which draw a look's particles belong to. */
export function bucketOf(look: Look): Bucket {
  if (look.shimmer > 0) return "shimmer";
  if (look.billboard === "ribbon") return "ribbons";
  if (look.halfResolution) return "half";
  if (!onlyAddsLight(look)) return "sorted";
  const plain = peakOf(look.lit) === 0 && look.softness === 0 && !look.twinkle;
  return look.billboard === "point" && plain ? "points" : "glowing";
}
