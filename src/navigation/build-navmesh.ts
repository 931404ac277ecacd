import { type Bounds, boundsOf, type Vec3 } from "../core/geometry";
import { askWorker } from "./ask-worker";
import { BODY_HEIGHT } from "./body";
import type { BakeRequest } from "./bake-navmesh";
import type { NavMesh } from "./navmesh";
import type { BakeReply } from "./navmesh-worker";
import type { Site } from "./site";
import { joinSoups } from "./soup";

interface NavMeshOptions {
  /** Places that must be covered besides the model's detail and the spawn. Default: none. */
  include?: readonly Vec3[];
  /** Abandons the work. */
  signal?: AbortSignal;
}

/** How far the navmesh reaches over bare ground beyond what it must cover, in metres. */
const MARGIN = 25;

/** Builds a site's navmesh, in a worker where there are workers. Recast is loaded only now. */
export async function buildNavMesh(site: Site, options: NavMeshOptions = {}): Promise<NavMesh> {
  const { include = [], signal } = options;
  signal?.throwIfAborted();
  const soup = site.barriers ? joinSoups(site.soup, site.barriers) : site.soup;
  const request = { soup, area: areaOf(site, include) };
  const [bytes, { NavMesh }] = await Promise.all([bake(request, signal), import("./navmesh")]);
  const navMesh = await NavMesh.read(bytes, site.world);
  if (signal?.aborted) navMesh.dispose();
  signal?.throwIfAborted();
  return navMesh;
}

function areaOf({ world, focus, spawn }: Site, include: readonly Vec3[]): Bounds {
  const { min, max } = boundsOf([focus.min, focus.max, spawn.position, ...include].flat());
  for (let axis = 0; axis < 3; axis++) {
    min[axis] = Math.max(min[axis] - MARGIN, world.bounds.min[axis] - 1);
    max[axis] = Math.min(max[axis] + MARGIN, world.bounds.max[axis] + BODY_HEIGHT);
  }
  return { min, max };
}

async function bake(request: BakeRequest, signal?: AbortSignal): Promise<Uint8Array> {
  const start = (): Worker =>
    new Worker(new URL("./navmesh-worker.ts", import.meta.url), { type: "module" });
  const reply = await askWorker<BakeReply>(start, request, signal);
  signal?.throwIfAborted();
  if (reply && "failure" in reply) throw new Error(reply.failure);
  return reply?.bytes ?? (await import("./bake-navmesh")).bakeNavMesh(request);
}
