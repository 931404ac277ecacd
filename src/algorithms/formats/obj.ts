import type { MapRole, ObjMaterial } from "../../mesh/mtl";
import type { ObjModel } from "../../mesh/obj-parts";
import { objTriangleMesh } from "../../mesh/obj-triangles";
import type { TriangleMesh } from "../../mesh/triangle-mesh";
import { writeObj } from "../../mesh/write-obj";
import { createCharacter, createMaterial, texturesOf } from "../character";
import type { Character, CharacterWith, Material, Texture, TextureSlot } from "../character";
import { checkCharacter } from "../check-character";
import { imageName } from "./names";

/** The textures that both MTL and a character have, with the keyword that each is written under. */
const MAPS: { slot: TextureSlot; role: MapRole; keyword: string }[] = [
  { slot: "color", role: "diffuse", keyword: "map_Kd" },
  { slot: "emissive", role: "emissive", keyword: "map_Ke" },
  { slot: "normal", role: "normal", keyword: "norm" },
];

export const OBJ_TEXTURE_SLOTS = MAPS.map(({ slot }) => slot);

type ImageFinder = (path: string) => Pick<Texture, "bytes" | "mimeType"> | undefined;

/** @param imageAt Gives an image by its path as the MTL file spells it. */
export function characterFromObj(
  model: ObjModel,
  imageAt: ImageFinder,
  warn: (message: string) => void,
): Character {
  const mesh = objTriangleMesh(model.mesh);
  const { materialNames, lines, points } = model.mesh;
  if (lines.vertices.length + points.vertices.length > 0) warn("Lines and points are left out.");
  const materials = materialNames.map((name, index) => {
    const source = model.materials[index];
    return source ? materialOf(source, imageAt, warn) : createMaterial({ name, doubleSided: true });
  });
  if (mesh.materials?.includes(materials.length)) materials.push(createMaterial());
  const character = createCharacter({ mesh: withMapsPlaced(mesh, model.materials), materials });
  checkCharacter(character);
  return character;
}

function materialOf(
  source: ObjMaterial,
  imageAt: ImageFinder,
  warn: (message: string) => void,
): Material {
  const { name, maps, opacity, metallic, roughness, emissive } = source;
  const textures: Material["textures"] = {};
  for (const [role, map] of Object.entries(maps)) {
    const slot = MAPS.find((each) => each.role === role)?.slot;
    const image = slot && imageAt(map.path);
    const wrap = map.clamp ? "clamp" : "repeat";
    if (slot && image) textures[slot] = { ...image, wrap: [wrap, wrap], pixelated: false };
    else warn(`The ${role} map of "${name}" is left out.`);
  }
  // As in a scene: exporters leave a grey Kd beside a colour map, and mean the map alone.
  const [red, green, blue] = textures.color ? [1, 1, 1] : source.diffuse;
  return createMaterial({
    ...{ name, metallic, roughness, emissive, textures },
    color: [red, green, blue, opacity],
    alpha: opacity < 1 ? "blend" : "opaque",
    doubleSided: true,
    normalScale: maps.normal?.strength ?? 1,
  });
}

/** Works the scale and offset of each colour map into the texture coordinates that it is used with. */
function withMapsPlaced(mesh: TriangleMesh, materials: ObjModel["materials"]): TriangleMesh {
  const { uvs, indices } = mesh;
  if (!uvs) return mesh;
  const placed = uvs.slice();
  indices.forEach((vertex, corner) => {
    const map = materials.at(mesh.materials?.[Math.floor(corner / 3)] ?? 0)?.maps.diffuse;
    if (!map) return;
    placed[2 * vertex] = uvs[2 * vertex] * map.scale[0] + map.offset[0];
    placed[2 * vertex + 1] = 1 - ((1 - uvs[2 * vertex + 1]) * map.scale[1] + map.offset[1]);
  });
  return { ...mesh, uvs: placed };
}

/**
 * An OBJ file's text, and the MTL file and images that go beside it, by file name.
 * @param stem What the others are named after.
 */
export function writeObjModel(
  { mesh, materials }: CharacterWith<"mesh">,
  stem: string,
): { text: string; companions: Map<string, Uint8Array> } {
  const companions = new Map<string, Uint8Array>();
  if (materials.length === 0) return { text: writeObj(mesh), companions };
  // Many readers split a line at its spaces.
  const oneWord = (name: string): string => name.replace(/[\s#\\]+/g, "_");
  const images = texturesOf(materials).map(({ bytes }) => bytes);
  const taken = new Set<string>();
  const materialNames = materials.map(({ name }, index) => {
    const own = oneWord(name) || "material";
    const free = taken.has(own) ? `${own}.${index}` : own;
    taken.add(free);
    return free;
  });

  const lines = materials.flatMap((material, index) => {
    const maps = MAPS.flatMap(({ slot, keyword }) => {
      const texture = material.textures[slot];
      if (!texture) return [];
      const name = imageName(oneWord(stem), images.indexOf(texture.bytes), texture.mimeType);
      companions.set(name, texture.bytes);
      return [`${keyword} ${texture.wrap.includes("clamp") ? "-clamp on " : ""}${name}`];
    });
    return [`newmtl ${materialNames[index]}`, ...factorLines(material), ...maps, ""];
  });
  const library = `${oneWord(stem)}.mtl`;
  companions.set(library, new TextEncoder().encode(lines.join("\n")));
  return { text: writeObj(mesh, { materialNames, library }), companions };
}

function factorLines({ color, emissive, alpha, roughness, metallic }: Material): string[] {
  const opacity = alpha === "opaque" ? 1 : color[3];
  const factors = {
    Kd: color.slice(0, 3),
    Ke: emissive,
    d: [opacity],
    Pr: [roughness],
    Pm: [metallic],
  };
  return Object.entries(factors).map(
    ([keyword, values]) => `${keyword} ${values.map((each) => Number(each.toFixed(6))).join(" ")}`,
  );
}
