import type { TriangleSoup } from "../core/geometry";
import { askWorker } from "./ask-worker";
import { MOST_TRIANGLES, simplifySoup } from "./simplify-soup";
import { compactSoup, soundTriangles } from "./soup";

/** The soup that bodies meet: only sound triangles, and fewer of them where there are very many. */
export async function prepareSoup(soup: TriangleSoup, signal?: AbortSignal): Promise<TriangleSoup> {
  const indices = soundTriangles(soup);
  if (indices.length / 3 <= MOST_TRIANGLES) return compactSoup(soup.positions, indices);
  const sound = { positions: soup.positions, indices };
  const start = (): Worker =>
    new Worker(new URL("./simplify-worker.ts", import.meta.url), { type: "module" });
  const simplified = await askWorker<TriangleSoup>(start, sound, signal);
  signal?.throwIfAborted();
  return simplified ?? simplifySoup(sound);
}
