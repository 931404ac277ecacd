/** The files that props, trees, sprites and backdrops need, and the names that they use in them. */
import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { parseField, type FieldPath } from "../scene-file/field-path";
import type { SceneAsset, SceneFile } from "../scene-file/read-scene";
import type { SceneryData } from "../scene-file/schema";
import { isSolid } from "../scene-file/sections/scenery";
import type { CheckedModel } from "./read-model";

type Models = ReadonlyMap<string, CheckedModel>;

/** What must be there for the visitor's first step, and the rest, which can follow. */
export function splitScenery({ props, trees, sprites, backdrops }: SceneryData): {
  first: SceneryData;
  rest: SceneryData;
} {
  return {
    first: { props: props.filter(isSolid), trees, sprites: [], backdrops: [] },
    rest: { props: props.filter((prop) => !isSolid(prop)), trees: [], sprites, backdrops },
  };
}

/** The files of the scenery that can follow the first step. */
export function assetsOfRest({ scene, assets }: SceneFile): SceneAsset[] {
  if (!scene) return [];
  const canWait = ({ place }: SceneAsset): boolean => {
    const [list, index] = parseField(place.field ?? "");
    if (list === "props") return !isSolid(scene.props[Number(index)]);
    return list === "sprites" || list === "backdrops";
  };
  return assets.filter(canWait);
}

/** A prop's `node` must be in each of its models. Only the models given are looked at. */
export function nodeErrors({ scene, placeOf }: SceneFile, models: Models): Problem[] {
  return (scene?.props ?? []).flatMap((prop, index) =>
    [prop, ...prop.levels].flatMap(({ model }) => {
      const files = models.get(model);
      const known = files && namesIn(files).nodes;
      if (prop.node === undefined || !known || known.includes(prop.node)) return [];
      const message = `${model} has no node "${prop.node}".`;
      const hint = suggestName(prop.node, known);
      return [{ ...placeOf(["props", index, "node"]), message, hint }];
    }),
  );
}

/** Warns of the materials, nodes and cameras that a scene names and its environment does not have. */
export function environmentNameWarnings({ scene, placeOf }: SceneFile, models: Models): Problem[] {
  const files = scene && models.get(scene.environment.model);
  if (!files) return [];
  const { materials, nodes } = namesIn(files);
  const check = (name: string, path: FieldPath, noun: string, known: string[]): Problem[] => {
    if (known.includes(name)) return [];
    const message = `The environment has no ${noun} "${name}".`;
    return [{ ...placeOf(path), message, hint: suggestName(name, known) }];
  };
  const grounds = [...materials, ...nodes, ...scene.water.map(({ id }) => id)];
  const areas = (["props", "trees", "sprites"] as const).flatMap((list) =>
    scene[list].flatMap(({ scatter }, entry) =>
      scatter.map(({ on = [] }, area) => ({ on, path: [list, entry, "scatter", area, "on"] })),
    ),
  );
  return [
    ...Object.keys(scene.environment.sway ?? {}).flatMap((name) =>
      check(name, ["environment", "sway", name], "material", materials),
    ),
    ...(scene.environment.cameras ?? []).flatMap((name, index) =>
      check(name, ["environment", "cameras", index], "camera", camerasIn(files)),
    ),
    ...areas.flatMap(({ on, path }) =>
      on.flatMap((name, index) =>
        check(name, [...path, index], "material, node or water", grounds),
      ),
    ),
  ];
}

/** A camera goes by its node's name, or else by its own, or else by its number. */
function camerasIn(files: CheckedModel): string[] {
  if (files.format === "obj") return [];
  const { nodes, cameras } = files.gltf;
  return nodes.flatMap(({ name, camera }) =>
    camera === undefined ? [] : name || cameras[camera].name || `camera${camera}`,
  );
}

/** An OBJ model is drawn as one node for each material, which has that material's name. */
export function namesIn(files: CheckedModel): { materials: string[]; nodes: string[] } {
  if (files.format === "obj") {
    const { materialNames } = files.obj.mesh;
    return { materials: materialNames, nodes: materialNames };
  }
  const named = (items: { name?: string }[]): string[] => items.flatMap(({ name }) => name ?? []);
  return { materials: named(files.gltf.materials), nodes: named(files.gltf.nodes) };
}
