import { boundsOf, type TriangleSoup } from "../../../core/geometry";
import { clamp } from "../../../core/scalar";

/** Something that copies may stand on. */
export interface GroundSurface {
  soup: TriangleSoup;
  /** Its material's name and its nodes', or a water's id. */
  names: readonly string[];
  isWater?: boolean;
}

/** Where an upright line meets a surface. */
interface Footing {
  height: number;
  /** The upward part of the surface's unit normal: 1 where it is level. */
  levelness: number;
  surface: GroundSurface;
}

/** A level rectangle, as least and greatest x and z. */
interface Patch {
  min: [number, number];
  max: [number, number];
}

const CELLS_ACROSS = 64;
/** Points this little outside a triangle count as in it, so none slips between two. */
const EDGE_TOLERANCE = 1e-6;

/** The surfaces over a patch, sorted into a grid so that they can be looked up by x and z. */
export class Ground {
  /** Each holds pairs of a surface's number and the first corner of one of its triangles. */
  private readonly cells = Array.from({ length: CELLS_ACROSS ** 2 }, (): number[] => []);

  constructor(
    private readonly surfaces: readonly GroundSurface[],
    private readonly patch: Patch,
  ) {
    surfaces.forEach(({ soup }, surface) => {
      const { min, max } = boundsOf(soup.positions);
      if (this.overlaps(min[0], max[0], min[2], max[2])) this.sortIn(soup, surface);
    });
  }

  /** Every surface above or below a point of the patch, the highest first. */
  footingsAt(x: number, z: number): Footing[] {
    const cell = this.cells[this.cellOf(z, 1) * CELLS_ACROSS + this.cellOf(x, 0)];
    const footings: Footing[] = [];
    for (let pair = 0; pair < cell.length; pair += 2) {
      const footing = footingOn(this.surfaces[cell[pair]], cell[pair + 1], x, z);
      if (footing) footings.push(footing);
    }
    return footings.sort((first, second) => second.height - first.height);
  }

  private sortIn({ positions, indices }: TriangleSoup, surface: number): void {
    for (let corner = 0; corner < indices.length; corner += 3) {
      const a = 3 * indices[corner];
      const b = 3 * indices[corner + 1];
      const c = 3 * indices[corner + 2];
      const west = Math.min(positions[a], positions[b], positions[c]);
      const east = Math.max(positions[a], positions[b], positions[c]);
      const north = Math.min(positions[a + 2], positions[b + 2], positions[c + 2]);
      const south = Math.max(positions[a + 2], positions[b + 2], positions[c + 2]);
      if (!this.overlaps(west, east, north, south)) continue;
      for (let row = this.cellOf(north, 1); row <= this.cellOf(south, 1); row++) {
        for (let column = this.cellOf(west, 0); column <= this.cellOf(east, 0); column++) {
          this.cells[row * CELLS_ACROSS + column].push(surface, corner);
        }
      }
    }
  }

  private overlaps(west: number, east: number, north: number, south: number): boolean {
    const { min, max } = this.patch;
    return east >= min[0] && west <= max[0] && south >= min[1] && north <= max[1];
  }

  private cellOf(value: number, axis: 0 | 1): number {
    const { min, max } = this.patch;
    const share = (value - min[axis]) / (max[axis] - min[axis] || 1);
    return clamp(Math.floor(share * CELLS_ACROSS), 0, CELLS_ACROSS - 1);
  }
}

function footingOn(
  surface: GroundSurface,
  corner: number,
  x: number,
  z: number,
): Footing | undefined {
  const { positions, indices } = surface.soup;
  const a = 3 * indices[corner];
  const b = 3 * indices[corner + 1];
  const c = 3 * indices[corner + 2];
  const [ux, uz] = [positions[b] - positions[a], positions[b + 2] - positions[a + 2]];
  const [vx, vz] = [positions[c] - positions[a], positions[c + 2] - positions[a + 2]];
  const [px, pz] = [x - positions[a], z - positions[a + 2]];
  const area = ux * vz - uz * vx;
  const u = (px * vz - pz * vx) / area;
  const v = (ux * pz - uz * px) / area;
  if (!(u >= -EDGE_TOLERANCE && v >= -EDGE_TOLERANCE && u + v <= 1 + EDGE_TOLERANCE)) return;
  const [uy, vy] = [positions[b + 1] - positions[a + 1], positions[c + 1] - positions[a + 1]];
  const levelness = Math.abs(area) / Math.hypot(uy * vz - uz * vy, area, ux * vy - uy * vx);
  return { height: positions[a + 1] + u * uy + v * vy, levelness, surface };
}
