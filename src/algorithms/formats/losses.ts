import { texturesOf, type Character, type TextureSlot } from "../character";
import { carriesData } from "../mesh-nodes";
import type { CharacterFormat } from "./names";
import { OBJ_TEXTURE_SLOTS } from "./obj";

const GLTF_IMAGE_TYPES = ["png", "jpeg", "webp", "avif", "ktx2"].map((kind) => `image/${kind}`);

/** What of a character a format cannot hold, as phrases such as "the skeleton". */
export function lossesOf(character: Character, format: CharacterFormat): string[] {
  const { mesh, skeleton, clips, weights, morphs, materials, copyright } = character;
  const hasMaps = (isLost: (slot: TextureSlot) => boolean): boolean =>
    materials.some(({ textures }) => (Object.keys(textures) as TextureSlot[]).some(isLost));
  const ofSkin = { "the weights": weights, "the morph targets": morphs?.length };
  const ofRig = { "the skeleton": skeleton, "the clips": clips.length, ...ofSkin };
  const ofLooks = { "the materials": materials.length, "the textures": hasMaps(() => true) };
  const ofNodes = { "the nodes' own data": character.nodes?.some(carriesData) };
  const ofFile = { ...ofNodes, "the copyright notice": copyright };
  const ofOff = {
    ...{ ...ofRig, ...ofLooks, ...ofFile },
    ...{ "the normals": mesh?.normals, "the texture coordinates": mesh?.uvs },
  };
  const hasOddImages = texturesOf(materials).some(({ mimeType }) => !isGltfImage(mimeType));
  const ofGltf = { "GIF or BMP images": hasOddImages };
  const byFormat: Record<CharacterFormat, Record<string, unknown>> = {
    glb: ofGltf,
    gltf: ofGltf,
    vcc: {},
    obj: {
      ...{ ...ofRig, ...ofFile },
      "the roughness and occlusion maps": hasMaps((slot) => !OBJ_TEXTURE_SLOTS.includes(slot)),
      "the materials' cut-out holes": materials.some(({ alpha }) => alpha === "mask"),
    },
    off: ofOff,
    coff: ofOff,
    bvh: {
      ...{ "the mesh": mesh, ...ofSkin, ...ofLooks, ...ofFile },
      "more than one clip": clips.length > 1,
    },
  };
  return Object.entries(byFormat[format]).flatMap(([what, isLost]) => (isLost ? [what] : []));
}

export function isGltfImage(mimeType: string): boolean {
  return GLTF_IMAGE_TYPES.includes(mimeType);
}
