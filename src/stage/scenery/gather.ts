import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EmberwalkError, type Problem } from "../../core/error";
import type { TriangleSoup } from "../../core/geometry";
import type { ModelFiles } from "../../core/model-files";
import type { SceneryData } from "../../scene-file/schema";
import { copiesAsked, type PlacingData } from "../../scene-file/sections/placing";
import {
  isSolid,
  type BackdropData,
  type PropData,
  type SpriteData,
} from "../../scene-file/sections/scenery";
import { loadModel } from "../models/load-model";
import { decodePicture } from "./pictures";
import { copiesOfSoup, placeCopies, type Copy } from "./placing/copies";
import type { GroundSurface } from "./placing/ground";
import type { Prop } from "./props/prop-batch";
import { readPropModel } from "./props/prop-model";
import { plantTrees, solidWood, type Stand } from "./trees/plant-trees";

/** By their paths in the scene. An entry whose file is not here has been reported, and is left out. */
export interface SceneryFiles {
  models: ReadonlyMap<string, ModelFiles>;
  assets: ReadonlyMap<string, Uint8Array>;
}

/** Scenery that has been decoded, grown and placed, and needs only a stage to be drawn on. */
export interface Gathered {
  props: Prop[];
  stands: Stand[];
  sprites: { data: SpriteData; copies: Copy[] }[];
  backdrops: BackdropData[];
  pictures: Map<string, ImageBitmap>;
  /** The copies of each prop, tree and sprite, by its entry. */
  copiesOf: Map<object, Copy[]>;
  /** What people and particles collide with, in the world. */
  solid: TriangleSoup[];
  errors: Problem[];
  warnings: Problem[];
}

/** Over all solid scenery. Many more would freeze the page while they are indexed. */
const MOST_SOLID_TRIANGLES = 1_000_000;

/** @param surfaces The ground. It is asked for only if something is to stand on it. */
export async function gatherScenery(
  scene: Scene,
  data: SceneryData,
  files: SceneryFiles,
  surfaces: () => readonly GroundSurface[],
): Promise<Gathered> {
  const errors: Problem[] = [];
  const warnings: Problem[] = [];
  const modelPaths = data.props.flatMap((prop) => [prop, ...prop.levels]).map(({ model }) => model);
  const picturePaths = [
    ...data.trees.flatMap(({ leaf }) => leaf ?? []),
    ...[...data.sprites, ...data.backdrops].map(({ image }) => image),
  ];
  const [models, pictures] = await Promise.all([
    decodeEach(modelPaths, files.models, errors, (model) => loadModel(model, scene)),
    decodeEach(picturePaths, files.assets, errors, decodePicture),
  ]);

  const copiesOf = new Map<object, Copy[]>();
  const place = <Entry extends PlacingData & { id: string }>(entry: Entry): Placed<Entry> => {
    const copies = placeCopies(entry, surfaces);
    if (copies.length < copiesAsked(entry)) warnings.push(noRoom(entry, copies.length));
    copiesOf.set(entry, copies);
    return { data: entry, copies };
  };
  const props = data.props
    .map((prop) => ({ ...place(prop), levels: readLevels(prop, models) }))
    .filter(({ levels, copies }) => levels.length > 0 && copies.length > 0);
  const stands = plantTrees(data.trees.map(place));
  const sprites = data.sprites.filter(({ image }) => pictures.has(image)).map(place);
  const backdrops = data.backdrops.filter(({ image }) => pictures.has(image));
  for (const model of models.values()) keepOnlyMaterials(model);
  const solid = solidOf(props, stands, warnings);
  return { props, stands, sprites, backdrops, pictures, copiesOf, solid, errors, warnings };
}

interface Placed<Entry> {
  data: Entry;
  copies: Copy[];
}

/** Decodes each file once. One that is broken is added to `errors`, and is not in the result. */
async function decodeEach<File, Decoded>(
  paths: string[],
  files: ReadonlyMap<string, File>,
  errors: Problem[],
  decode: (file: File, path: string) => Promise<Decoded>,
): Promise<Map<string, Decoded>> {
  const decoded = new Map<string, Decoded>();
  const decodeOne = async (path: string): Promise<void> => {
    const file = files.get(path);
    try {
      if (file) decoded.set(path, await decode(file, path));
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      errors.push(...error.problems);
    }
  };
  await Promise.all([...new Set(paths)].map(decodeOne));
  return decoded;
}

/** None if the full model is missing. A simpler one that is missing is done without. */
function readLevels(prop: PropData, models: Map<string, AssetContainer>): Prop["levels"] {
  const simpler = prop.levels.toSorted((first, second) => first.distance - second.distance);
  const levels = [{ model: prop.model, distance: 0 }, ...simpler].flatMap(({ model, distance }) => {
    const container = models.get(model);
    const read = container && readPropModel(container, prop);
    return read?.parts.length ? [{ model: read, distance }] : [];
  });
  return levels.at(0)?.distance === 0 ? levels : [];
}

function keepOnlyMaterials(model: AssetContainer): void {
  for (const material of model.materials) model.scene.addMaterial(material);
  for (const mesh of model.meshes.splice(0)) mesh.dispose(true);
}

function solidOf(props: Prop[], stands: Stand[], warnings: Problem[]): TriangleSoup[] {
  const bodies = [
    ...stands.map((stand) => ({ ...stand, soup: solidWood(stand.shape) })),
    ...props.map((prop) => ({ ...prop, soup: prop.levels[0].model.solid })),
  ];
  let room = MOST_SOLID_TRIANGLES;
  return bodies.flatMap(({ data, copies, soup }) => {
    if (!isSolid(data)) return [];
    const triangles = (copies.length * soup.indices.length) / 3;
    if (triangles <= room) {
      room -= triangles;
      return [copiesOfSoup(soup, copies)];
    }
    warnings.push({
      message: `"${data.id}" has ${triangles} triangles in all, too many to be solid.`,
      hint: 'Use fewer copies or a simpler model, or set "solid": false.',
    });
    return [];
  });
}

function noRoom(entry: PlacingData & { id: string }, count: number): Problem {
  return {
    message: `There is room on the ground for only ${count} of the ${copiesAsked(entry)} copies of "${entry.id}".`,
    hint: 'Check where its "scatter" areas lie, and their "on", "slope", "heights" and "spacing".',
  };
}
