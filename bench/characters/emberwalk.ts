import type { Body } from "../../src/cast/body";
import { Cast } from "../../src/cast/cast";
import { STEPS_PER_SECOND } from "../../src/core/clock";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { buildSite } from "../../src/navigation/site";
import { sceneSchema } from "../../src/scene-file/schema";
import type { Subject } from "../harness/benchmark";
import { EYE, RADIUS, type Square } from "./square";

const VISITOR: Body = {
  position: [EYE[0], 0, EYE[2]],
  heading: 0,
  velocity: [0, 0, 0],
  grounded: true,
};
const SETTLING_SECONDS = 5;

/** A crowd that wanders without pause, with all that it does in a scene: routes, avoidance, feet. */
export async function startCrowd(square: Square, count: number): Promise<Subject> {
  const { scene, figure, canvas, finish, render } = square;
  const edge = 2 * RADIUS;
  const floor = {
    positions: Float32Array.of(-edge, 0, -edge, -edge, 0, edge, edge, 0, edge, edge, 0, -edge),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
  };
  const site = await buildSite(floor, { spawn: VISITOR });
  const behaviour = { type: "wander", pause: 0 };
  const data = sceneSchema.parse({
    emberwalk: 1,
    environment: { model: "square.glb" },
    crowds: [{ id: "walkers", count, position: [0, 0, 0], radius: RADIUS, behaviour }],
  });
  const navMesh = await buildNavMesh(site);
  const assets = { figure, models: new Map() };
  const cast = new Cast(scene, data, { ...assets, visitor: VISITOR, ground: site.world, navMesh });
  cast.avatar?.show(false);
  await scene.whenReadyAsync();

  const step = (): void => {
    cast.step(VISITOR, EYE);
    cast.pose(1);
  };
  return {
    canvas,
    finish,
    settling: { steps: SETTLING_SECONDS * STEPS_PER_SECOND, step },
    frame: () => {
      step();
      render();
    },
    counts: () => ({ walking: cast.state().filter(({ clip }) => clip === "walk").length }),
  };
}
