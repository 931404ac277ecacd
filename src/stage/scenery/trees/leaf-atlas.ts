import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { Random } from "../../../core/random";
import type { TreeData } from "../../../scene-file/sections/scenery";
import { paintTexture } from "../pictures";
import { HABITS } from "./habits";
import { SPRIG_PAINTERS } from "./sprig-painters";

const PAGE_TEXELS = 256;
/** The clear border of a page, as a share of it, which keeps its neighbours out of coarse mips. */
const BORDER = 0.03;

/** The leaf images of all trees, as the square pages of one texture. */
export class LeafAtlas {
  readonly texture: BaseTexture;
  readonly pagesAcross: number;
  private readonly pages: (ImageBitmap | TreeData["kind"])[];

  /** @param pictures The author's images, by path. A tree whose own is missing has its kind's. */
  constructor(
    scene: Scene,
    trees: readonly TreeData[],
    private readonly pictures: ReadonlyMap<string, ImageBitmap>,
  ) {
    this.pages = [...new Set(trees.map((tree) => this.sourceOf(tree)))];
    const across = (this.pagesAcross = Math.ceil(Math.sqrt(this.pages.length)));
    const side = across * PAGE_TEXELS;
    this.texture = paintTexture(scene, [side, side], (pen) => {
      const inPages = pen.getTransform().scale(PAGE_TEXELS);
      this.pages.forEach((source, page) => {
        pen.setTransform(inPages);
        pen.translate((page % across) + BORDER, Math.floor(page / across) + BORDER);
        pen.scale(1 - 2 * BORDER, 1 - 2 * BORDER);
        if (typeof source !== "string") return pen.drawImage(source, 0, 0, 1, 1);
        pen.transform(1 / HABITS[source].foliage.aspect, 0, 0, -1, 0.5, 1);
        SPRIG_PAINTERS[source](pen, new Random(source));
      });
    });
  }

  /** Which page a tree's leaves show, and their width over their length. */
  pageOf(tree: TreeData): { page: number; aspect: number } {
    const source = this.sourceOf(tree);
    const aspect =
      typeof source === "string" ? HABITS[source].foliage.aspect : source.width / source.height;
    return { page: this.pages.indexOf(source), aspect };
  }

  private sourceOf({ leaf, kind }: TreeData): ImageBitmap | TreeData["kind"] {
    return this.pictures.get(leaf ?? "") ?? kind;
  }
}
