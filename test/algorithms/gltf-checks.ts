/** glTF's own rules for where a model's triangles are, to check characters by another route. */
import { Logger, NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { mat4, quat, vec3 } from "gl-matrix";
import validator from "gltf-validator";
import { MeshoptDecoder } from "meshoptimizer";
import { poseMesh } from "../../src/algorithms/deform";
import { poseAt } from "../../src/algorithms/frames";
import { loadDraco } from "../../src/cli/load-draco";
import { boundsOf } from "../../src/core/geometry";
import { memorySource } from "../../src/project/memory-source";
import { openCharacter } from "../../src/project/open-character";

/** Opens the first of some files, given by name. */
export function openFiles(files) {
  const map = files instanceof Map ? files : new Map(Object.entries(files));
  return openCharacter({ source: memorySource(map), path: [...map.keys()][0] }, loadDraco);
}

export async function validationFaults(glb) {
  const { issues } = await validator.validateBytes(glb, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity === 0);
}

/** The middle of each triangle, with a linear animation at a time in seconds, or with none. */
export async function centresByGltf(glb, clip?, time = 0) {
  await MeshoptDecoder.ready;
  const reader = new NodeIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  reader
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  const root = (await reader.readBinary(glb)).getRoot();
  for (const channel of root.listAnimations()[clip]?.listChannels() ?? []) play(channel, time);
  const centres = [];
  root.listScenes()[0].traverse((node) => {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const points = placedPoints(node, primitive);
      centres.push(centresOf(points, primitive.getIndices()?.getArray()));
    }
  });
  return centres.flat();
}

export function centresByCharacter(character, clip?, time = 0) {
  const { skeleton, clips } = character;
  const mesh = skeleton ? poseMesh(character, poseAt(skeleton, clips[clip], time)) : character.mesh;
  return centresOf(mesh.positions, mesh.indices);
}

/** The furthest that two lists of x, y, z values are apart, as a share of the first's size. */
export function relativeGap(first, second) {
  if (first.length !== second.length) return Infinity;
  const { min, max } = boundsOf(first);
  const gap = first.reduce((most, value, at) => Math.max(most, Math.abs(value - second[at])), 0);
  return gap / vec3.distance(min, max);
}

function centresOf(points, indices = Array.from({ length: points.length / 3 }, (_, at) => at)) {
  const centres = new Array(indices.length).fill(0);
  indices.forEach((vertex, corner) => {
    const first = corner - (corner % 3);
    for (const axis of [0, 1, 2]) centres[first + axis] += points[3 * vertex + axis] / 3;
  });
  return centres;
}

function play(channel, time) {
  const [sampler, node, path] = [
    channel.getSampler(),
    channel.getTargetNode(),
    channel.getTargetPath(),
  ];
  const times = sampler.getInput().getArray();
  const before = Math.max(
    0,
    times.findLastIndex((each) => each <= time),
  );
  const after = Math.min(before + 1, times.length - 1);
  const share =
    after > before ? Math.max(0, time - times[before]) / (times[after] - times[before]) : 0;
  const width = sampler.getOutput().getArray().length / times.length;
  const keyAt = (key) =>
    path === "weights"
      ? [
          ...sampler
            .getOutput()
            .getArray()
            .subarray(key * width, (key + 1) * width),
        ]
      : sampler.getOutput().getElement(key, []);
  const [from, to] = [keyAt(before), keyAt(after)];
  const value =
    path === "rotation"
      ? quat.normalize([], quat.slerp([], from, to, share))
      : from.map((each, at) => each + (to[at] - each) * share);
  node[`set${path[0].toUpperCase()}${path.slice(1)}`](value);
}

function placedPoints(node, primitive) {
  const [positions, joints, weights] = ["POSITION", "JOINTS_0", "WEIGHTS_0"].map((name) =>
    primitive.getAttribute(name),
  );
  const skin = joints && node.getSkin();
  const matrices = skin
    ?.listJoints()
    .map((joint, index) =>
      mat4.multiply(
        [],
        joint.getWorldMatrix(),
        skin.getInverseBindMatrices().getElement(index, []),
      ),
    );
  const world = node.getWorldMatrix();
  const points = [];
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    const point = positions.getElement(vertex, []);
    primitive.listTargets().forEach((target, index) => {
      const move = target.getAttribute("POSITION").getElement(vertex, []);
      vec3.scaleAndAdd(point, point, move, node.getWeights()[index] ?? 0);
    });
    const blend = skin ? new Array(16).fill(0) : world;
    const shares = skin ? weights.getElement(vertex, []) : [];
    shares.forEach((share, place) => {
      mat4.multiplyScalarAndAdd(
        blend,
        blend,
        matrices[joints.getElement(vertex, [])[place]],
        share,
      );
    });
    // This divides by the sum of the weights.
    points.push(...vec3.transformMat4(point, point, blend));
  }
  return points;
}
