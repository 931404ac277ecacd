import { EmberwalkError } from "../core/error";
import { checkLimit } from "../core/model-limits";
import {
  ATTRIBUTE_WIDTHS,
  ATTRIBUTES,
  fileVertexCount,
  triangleCount,
  vertexCount,
} from "../mesh/triangle-mesh";
import type { TriangleMesh } from "../mesh/triangle-mesh";
import { widthOf, type Track } from "../rig/clip";
import { Skeleton } from "../rig/skeleton";
import { INFLUENCES } from "../rig/skin";
import type { Character } from "./character";

type Numbers = ArrayLike<number> & Iterable<number>;

/** A field of a character, and what is wrong with it, if anything. */
type Finding = [field: string, fault: string | undefined];

/**
 * Refuses a character whose parts do not fit each other, as can happen when it is edited by hand,
 * or that is past a limit, so that whatever is written can be read again.
 * @param file What to call it in the message.
 */
export function checkCharacter(character: Character, file?: string): void {
  for (const [field, fault] of findings(character)) {
    if (fault) throw new EmberwalkError({ file, field, message: fault });
  }
  const { mesh, skeleton, materials } = character;
  checkLimit("vertices", mesh ? vertexCount(mesh) : 0, { file });
  checkLimit("triangles", mesh ? triangleCount(mesh) : 0, { file });
  checkLimit("materials", materials.length, { file });
  checkLimit("joints", skeleton?.jointCount ?? 0, { file });
  checkLimit("morph targets", skeleton?.morphs.length ?? 0, { file });
}

/** How many numbers a track holds for each key. */
export function keyWidthOf({ path, interpolation }: Pick<Track, "path" | "interpolation">): number {
  return widthOf(path) * (interpolation === "cubic" ? 3 : 1);
}

/** Each finding may rely on those before it being sound. */
function* findings(character: Character): Generator<Finding> {
  const { mesh, skeleton, weights, clips, materials, morphs = [] } = character;
  yield ["clips", unless(Array.isArray(clips), "It must be a list, even if empty.")];
  yield ["materials", unless(Array.isArray(materials), "It must be a list, even if empty.")];
  if (mesh) yield* meshFindings(mesh);
  const vertices = mesh ? vertexCount(mesh) : 0;
  for (const [index, moves] of morphs.entries()) {
    yield [`morphs[${index}]`, numbersFault(moves, vertices * 3)];
  }
  if (!skeleton) {
    const isBare = clips.length === 0 && morphs.length === 0 && !weights;
    yield ["skeleton", unless(isBare, "Clips, weights and morph targets need a skeleton.")];
    return;
  }
  yield ["skeleton", unless(skeleton instanceof Skeleton, "It must be made by new Skeleton().")];
  yield ["skeleton", unless(skeleton.jointCount > 0, "It has no joints.")];
  yield ["skeleton.rest", numbersFault(skeleton.rest, skeleton.rest.length)];
  const morphsFit = morphs.length === 0 || morphs.length === skeleton.morphs.length;
  yield ["morphs", unless(morphsFit, `The skeleton has ${skeleton.morphs.length} morph targets.`)];
  if (weights) {
    yield ["weights.joints", numbersFault(weights.joints, vertices * INFLUENCES)];
    yield ["weights.joints", indexFault(weights.joints, skeleton.jointCount, "joint")];
    yield ["weights.weights", numbersFault(weights.weights, vertices * INFLUENCES)];
  }
  for (const [clip, { tracks, duration }] of clips.entries()) {
    const isTime = duration >= 0 && duration < Infinity;
    yield [`clips[${clip}].duration`, unless(isTime, "It must be a number of seconds.")];
    for (const [index, track] of tracks.entries()) {
      yield [`clips[${clip}].tracks[${index}]`, trackFault(track, skeleton)];
    }
  }
}

function* meshFindings(mesh: TriangleMesh): Generator<Finding> {
  const { positions, indices, materials, copies } = mesh;
  const isTyped = ArrayBuffer.isView(positions);
  yield ["mesh", unless(isTyped && ArrayBuffer.isView(indices), "It needs typed arrays.")];
  const [vertices, triangles] = [positions, indices].map(({ length }) => Math.floor(length / 3));
  yield ["mesh.positions", numbersFault(positions, vertices * 3)];
  yield ["mesh.indices", numbersFault(indices, triangles * 3)];
  yield ["mesh.indices", indexFault(indices, vertices, "vertex")];
  for (const name of ATTRIBUTES) {
    const values = mesh[name];
    if (values) yield [`mesh.${name}`, numbersFault(values, vertices * ATTRIBUTE_WIDTHS[name])];
  }
  if (materials) yield ["mesh.materials", numbersFault(materials, triangles)];
  if (copies) yield ["mesh.copies", indexFault(copies, fileVertexCount(mesh), "vertex")];
}

function trackFault(track: Track, skeleton: Skeleton): string | undefined {
  const { times, values, target, path } = track;
  const targetFault =
    path === "weight"
      ? indexFault([target], skeleton.morphs.length, "morph target")
      : indexFault([target], skeleton.jointCount, "joint");
  const rises = times.length > 0 && times.every((time, key) => key === 0 || time >= times[key - 1]);
  return (
    targetFault ??
    numbersFault(times, times.length) ??
    unless(rises, "Its times must rise, and there must be one at least.") ??
    numbersFault(values, times.length * keyWidthOf(track))
  );
}

function numbersFault(values: Numbers, length: number): string | undefined {
  if (values.length !== length) return `It has ${values.length} numbers, and needs ${length}.`;
  for (let index = 0; index < length; index++) {
    if (!Number.isFinite(Math.fround(values[index])))
      return `Its number ${index} is ${values[index]}.`;
  }
  return undefined;
}

function indexFault(indices: Numbers, count: number, what: string): string | undefined {
  for (const index of indices) {
    if (!(index >= 0 && index < count)) return `It refers to ${what} ${index} of ${count}.`;
  }
  return undefined;
}

function unless(holds: boolean, fault: string): string | undefined {
  return holds ? undefined : fault;
}
