import type { Document } from "@gltf-transform/core";
import { createFigure } from "./figure/figure";
import { CHILD, GUIDE, LADY, SCHOLAR, VISITOR } from "./figure/looks";
import { createGallery } from "./gallery/gallery";
import { createGarden } from "./garden/garden";
import { createHandLantern, createRange } from "./garden/images";
import { createWoodland } from "./garden/woodland";
import { compress, createIo } from "./kit/gltf";

export interface AssetOptions {
  /** Bakes coarser occlusion, which is quicker. Not for the files that ship. */
  draft?: boolean;
}

type Generator = (options: AssetOptions) => Promise<Uint8Array>;

const OCCLUSION_RAYS = { draft: 4, full: 24 };

/** The generator of each file in assets/. */
export const ASSETS: Record<string, Generator> = {
  "figure.glb": () => glb(createFigure(VISITOR)),
  "youth.glb": () => glb(createFigure({ ...VISITOR, dyeable: false }).then(compress)),
  "guide.glb": () => glb(createFigure(GUIDE).then(compress)),
  "lady.glb": () => glb(createFigure(LADY).then(compress)),
  "scholar.glb": () => glb(createFigure(SCHOLAR).then(compress)),
  "child.glb": () => glb(createFigure(CHILD).then(compress)),

  "garden.glb": ({ draft }) => glb(createGarden(OCCLUSION_RAYS[draft ? "draft" : "full"])),
  "woodland.glb": () => glb(createWoodland()),
  "range.webp": createRange,
  "hand-lantern.webp": createHandLantern,
  "gallery.glb": () => glb(createGallery()),
};

async function glb(document: Promise<Document>): Promise<Uint8Array> {
  const io = await createIo();
  return io.writeBinary(await document);
}
