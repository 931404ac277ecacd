import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Random } from "../../src/core/random";
import type { Subject } from "../harness/benchmark";
import { RADIUS, type Square } from "./square";

/** Frames of animation alone before any is timed, so that its code has been compiled. */
const SETTLING_STEPS = 60;

/** Clones that each play the walk's animation group on the spot. They do nothing else. */
export async function startClones(square: Square, count: number): Promise<Subject> {
  const { scene, figure, canvas, finish, render } = square;
  const random = new Random("clones");
  scene.useConstantAnimationDeltaTime = true;
  const walks = Array.from({ length: count }, () => {
    const { rootNodes, animationGroups } = figure.instantiateModelsToScene((name) => name);
    const root = rootNodes[0] as TransformNode;
    const [range, angle] = [RADIUS * Math.sqrt(random.next()), random.between(0, 2 * Math.PI)];
    root.position.set(range * Math.cos(angle), 0, range * Math.sin(angle));
    root.rotationQuaternion = null;
    root.rotation.y = random.between(0, 2 * Math.PI);
    const [walk] = animationGroups.filter(({ name }) => name === "walk");
    return walk.start(true).goToFrame(random.between(walk.from, walk.to));
  });
  await scene.whenReadyAsync();
  return {
    canvas,
    finish,
    settling: { steps: SETTLING_STEPS, step: () => scene.animate() },
    frame: () => render(),
    counts: () => ({ walking: walks.filter((walk) => walk.isPlaying).length }),
  };
}
