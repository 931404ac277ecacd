import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { scaleColor } from "../../../core/color";
import type { Vec3 } from "../../../core/geometry";
import type { TreeData } from "../../../scene-file/sections/scenery";
import { CopyList } from "../form/copy-mesh";
import { pointOn, type Copy } from "../placing/copies";
import { girthOf, type Girth } from "../girth";
import type { Piece, Setting } from "../setting";
import { LeafAtlas } from "./leaf-atlas";
import { leafinessAt } from "./leafiness";
import type { Stand } from "./plant-trees";
import { POINTS_IN_A_RUN, PointTable, type Stretch } from "./point-table";
import { addLeafMesh, addWoodMesh } from "./tree-meshes";

interface Tree {
  data: TreeData;
  copy: Copy;
  girth: Girth;
  centre: Vec3;
  radius: number;
  leaves: Stretch;
  wood: Stretch;
  distance: number;
}

const MOST_LEAVES_SHOWN = { low: 0.45, medium: 0.75, high: 1 };
/** The shader has the last fifth of what is shown still growing, so a whole tree shows this much. */
const FULLY_GROWN = 1.25;
/** Of leaves, and as many of wood. Past this, the farthest trees are left out. */
const MOST_RUNS = 20_000;
/** Room round the leaves' middles for their size and for swaying. */
const MARGIN = 1.25;
/** The shares of the sky's light and of the sun's that reach a leaf through the others. */
const SKY_THROUGH = 0.22;
const SUN_THROUGH = 0.025;

/** Draws every tree of a scene: all their wood in one draw, and all their leaves in another. */
export class Grove implements Piece {
  private readonly trees: Tree[];
  private readonly leafRuns: CopyList;
  private readonly woodRuns: CopyList;
  private readonly throughLeaves = new Vector4();

  /** @param pictures The author's leaf images, by path. */
  constructor(
    private readonly setting: Setting,
    stands: readonly Stand[],
    pictures: ReadonlyMap<string, ImageBitmap>,
  ) {
    const entries = stands.map(({ data }) => data);
    const atlas = new LeafAtlas(setting.scene, entries, pictures);
    const table = new PointTable();
    this.trees = stands.flatMap(({ data, shape, copies }) => {
      const leaves = table.addLeaves(shape.leaves, atlas.pageOf(data));
      const wood = table.addRings(shape.rings);
      const girth = girthOf([...shape.leaves, ...shape.rings].flatMap(({ position }) => position));
      return copies.map((copy) => ({
        data,
        copy,
        girth,
        ...sphereOf(copy, girth),
        leaves,
        wood,
        distance: 0,
      }));
    });
    const points = table.createTexture(setting.scene);
    this.leafRuns = this.createList("leaves");
    this.woodRuns = this.createList("wood");
    addWoodMesh(this.woodRuns, points);
    addLeafMesh(this.leafRuns, points, atlas, this.throughLeaves);
  }

  update(): void {
    const { sight, stage } = this.setting;
    const [sky, sun] = [stage.surroundings.skyColor, stage.surroundings.sunColor];
    const fromSun = scaleColor(sun, SUN_THROUGH);
    this.throughLeaves.fromArray([...sky.map((light, n) => light * SKY_THROUGH + fromSun[n]), 0]);

    for (const tree of this.trees) tree.distance = sight.distanceTo(tree.centre);
    // Near leaves hide far ones, which then need no shading.
    this.trees.sort((first, second) => first.distance - second.distance);
    this.leafRuns.clear();
    this.woodRuns.clear();
    for (const tree of this.trees) this.show(tree);
    this.leafRuns.upload();
    this.woodRuns.upload();
  }

  moved(): void {
    for (const tree of this.trees) Object.assign(tree, sphereOf(tree.copy, tree.girth));
  }

  private show({ data, copy, centre, radius, distance, leaves, wood }: Tree): void {
    const { sight, stage } = this.setting;
    const audience = sight.audienceOf(centre, radius, data.shadow);
    if (!audience) return;
    const heights = distance / (data.height * copy.size);
    const shares = leafinessAt(heights, MOST_LEAVES_SHOWN[stage.quality.name]);
    const addRuns = (list: CopyList, { first, count }: Stretch, share: number): void => {
      const shown = count * share * FULLY_GROWN;
      for (let run = 0; run < Math.min(shown, count) && !list.isFull; run += POINTS_IN_A_RUN) {
        list.add(audience, copy, shown, first, run, shares.leafScale);
      }
    };
    addRuns(this.leafRuns, leaves, shares.leaves);
    addRuns(this.woodRuns, wood, shares.wood);
  }

  private createList(part: "leaves" | "wood"): CopyList {
    const runsOf = (tree: Tree): number => Math.ceil(tree[part].count / POINTS_IN_A_RUN);
    const runs = this.trees.reduce((sum, tree) => sum + runsOf(tree), 0);
    return new CopyList(this.setting, Math.min(runs, MOST_RUNS));
  }
}

function sphereOf(copy: Copy, girth: Girth): Pick<Tree, "centre" | "radius"> {
  return { centre: pointOn(copy, girth.centre), radius: girth.radius * copy.size * MARGIN };
}
