import { exportNavMesh } from "recast-navigation";
import { generateTiledNavMesh } from "recast-navigation/generators";
import type { Bounds, TriangleSoup } from "../core/geometry";
import { BODY_HEIGHT, BODY_RADIUS, MAX_SLOPE_DEGREES, STEP_HEIGHT } from "./body";
import { windingOf } from "./soup";
import { startRecast } from "./start-recast";

export interface BakeRequest {
  soup: TriangleSoup;
  /** The part of the world to cover. */
  area: Bounds;
}

/** Voxels this many metres wide find a 0.7 m door. A large area gets coarser ones. */
const FINEST_CELL = 0.1;
const MOST_CELLS = 1_500_000;
const FINEST_CELL_HEIGHT = 0.04;
/** Recast counts heights in 13 bits. */
const MOST_CELL_LAYERS = 8000;
const TILE_CELLS = 96;
/** Recast reads at most 512 chunks of triangles for a tile, and drops the rest without a word. */
const MOST_CHUNKS = 200;
const LEAST_CHUNK_TRIANGLES = 256;

/** Works out where a body can walk, as bytes that `NavMesh` reads. Slow: meant for a worker. */
export async function bakeNavMesh({ soup, area }: BakeRequest): Promise<Uint8Array> {
  await startRecast();
  const [width, height, depth] = area.max.map((high, axis) => high - area.min[axis]);
  const cell = Math.max(FINEST_CELL, Math.sqrt((width * depth) / MOST_CELLS));
  const cellHeight = Math.max(FINEST_CELL_HEIGHT, height / MOST_CELL_LAYERS);
  const chunkTriangles = Math.ceil(soup.indices.length / 3 / MOST_CHUNKS);

  const result = generateTiledNavMesh(soup.positions, facingUp(soup), {
    bounds: [area.min, area.max],
    cs: cell,
    ch: cellHeight,
    tileSize: TILE_CELLS,
    chunkyTriMeshTrisPerChunk: Math.max(chunkTriangles, LEAST_CHUNK_TRIANGLES),
    walkableSlopeAngle: MAX_SLOPE_DEGREES,
    walkableHeight: Math.ceil(BODY_HEIGHT / cellHeight),
    walkableClimb: Math.floor(STEP_HEIGHT / cellHeight),
    // A wall fills the whole of any voxel that it touches, which makes up for rounding down.
    walkableRadius: Math.max(Math.floor(BODY_RADIUS / cell), 1),
    maxSimplificationError: 0.9,
    maxEdgeLen: TILE_CELLS / 2,
    minRegionArea: 4,
    detailSampleMaxError: 2,
  });
  if (!result.success) throw new Error(`Recast could not build a navmesh: ${result.error}`);
  const bytes = exportNavMesh(result.navMesh);
  result.navMesh.destroy();
  return bytes;
}

/** Recast takes only triangles that wind anticlockwise from above for floors, so all are made to. */
function facingUp(soup: TriangleSoup): Uint32Array {
  const turned = soup.indices.slice();
  for (let first = 0; first < turned.length; first += 3) {
    if (windingOf(soup, first / 3)[1] < 0) turned.subarray(first, first + 3).reverse();
  }
  return turned;
}
