import type { Document } from "@gltf-transform/core";
import { createFigure } from "./figure/figure";
import { GUIDE, VISITOR } from "./figure/looks";
import { createGallery } from "./gallery/gallery";
import { createGarden } from "./garden/garden";
import { createIo } from "./kit/gltf";

/** The generator of each `assets/NAME.glb`. */
export const ASSETS: Record<string, () => Promise<Document>> = {
  figure: () => createFigure(VISITOR),
  guide: () => createFigure(GUIDE),
  garden: createGarden,
  gallery: createGallery,
};

/** The bytes of one asset's GLB file. */
export async function generateAsset(name: string): Promise<Uint8Array> {
  const io = await createIo();
  return io.writeBinary(await ASSETS[name]());
}
