import { describe, expect, test } from "@jest/globals";
import { readFigureModel } from "../../../src/cast/model/figure-model";
import { boundsOf } from "../../../src/core/geometry";
import { sampleClip } from "../../../src/rig/clip";
import { PosedSkeleton } from "../../../src/rig/posed-skeleton";
import { worldTriangles } from "../../../src/stage/environment/triangles";
import { ModelMaker } from "../../support/model-maker";
import { about, environmentOf, loadContainer, nullScene } from "./load";
import { animate, hide, morph, skin } from "./makers";

const up = (height) => [0, height, 0];
const crate = (maker) => maker.box([0, 0, 0], [1, 1, 1]).setName("crate");
const RISE = { times: [0, 2], values: [up(0), up(2)] };
/** The floor and the wall of a court. */
const COURT_CORNERS = 72;

describe("animations", () => {
  // A cubic key is its in-tangent, its value and its out-tangent. Between keys a second apart, the
  // curve is half way at the mean of the values, plus an eighth of out-tangent less in-tangent.
  test.each([
    ["LINEAR", [0, 4], [up(0), up(2)], { 1: 0.5, 3: 1.5 }],
    ["STEP", [0, 2, 4], [up(1), up(3), up(5)], { 1.9: 1, 2.1: 3 }],
    ["CUBICSPLINE", [1, 2], [[7, 1, 8].map(up), [-8, 1, 7].map(up)], { 0.5: 1, 1.5: 3, 2.5: 1 }],
  ])(
    "%s moves the environment and a figure as glTF says",
    async (interpolation, times, values, heights) => {
      const maker = new ModelMaker().court();
      animate(maker, crate(maker), "translation", { times, values, interpolation });
      animate(maker, maker.node(), "translation", { times: [0, 4], values: [up(0), up(1)] });
      const glb = await maker.glb();
      const environment = await environmentOf(glb);
      expect(environment.triangles.indices).toHaveLength(COURT_CORNERS);
      const { skeleton, clips } = readFigureModel(
        "",
        await loadContainer(nullScene(), glb),
        {},
        () => {},
      );
      const posed = new PosedSkeleton(skeleton);
      for (const [time, height] of Object.entries(heights)) {
        environment.pose(Number(time));
        expect(environment.meshes[2].position.y).toBeCloseTo(height);
        sampleClip(skeleton, clips.get("Move")(), Number(time), posed.local);
        posed.update();
        expect(posed.position(skeleton.names.indexOf("crate"))[1]).toBeCloseTo(height);
      }
    },
  );

  test.each([
    [
      "its joints",
      (maker, joint = maker.node()) => {
        skin(maker, crate(maker), [joint]);
        animate(maker, joint, "translation", RISE);
      },
    ],
    [
      "its morph targets",
      (maker) => {
        animate(maker, morph(maker, crate(maker), up(2)), "weights", {
          times: [0, 2],
          values: [0, 1],
        });
      },
    ],
  ])(
    "a mesh that %s move leaves no unseen wall behind, unless it is all that there is",
    async (_, add) => {
      const [court, alone] = [new ModelMaker().court(), new ModelMaker()];
      [court, alone].forEach((maker) => add(maker));
      expect((await environmentOf(court.glb())).triangles.indices).toHaveLength(COURT_CORNERS);
      expect((await environmentOf(alone.glb())).triangles.indices).toHaveLength(36);
    },
  );

  test("of a skinned mesh's own node do not move it", async () => {
    const maker = new ModelMaker();
    animate(maker, skin(maker, crate(maker), [maker.node()]), "translation", RISE);
    const environment = await environmentOf(maker.glb());
    environment.pose(1);
    expect(boundsOf(worldTriangles(environment.meshes).positions).max[1]).toBe(0.5);
  });
});

describe("a model's cameras", () => {
  const maker = new ModelMaker().court();
  maker.camera("Stalls", [0, 100, 0]).setScale([3, 3, 3]);
  const plan = maker.camera("Plan", [0, 0, 500]).getCamera();
  plan.setType("orthographic").setXMag(400).setYMag(300).setZFar(1000);

  test("are in metres with Y up, an orthographic one's size too", async () => {
    const { cameras } = await environmentOf(maker.glb(), { scale: 0.01, up: "z" });
    const down = { forward: [0, -1, 0], up: [0, 0, -1] };
    expect(cameras[0].view()).toMatchObject(
      about({ ...down, position: [0, 0, -1], fov: 180 / Math.PI }),
    );
    expect(cameras[1].view()).toMatchObject(
      about({ ...down, position: [0, 5, 0], orthoHalfHeight: 3 }),
    );
  });

  test.each([
    [undefined, ["Stalls", "Plan"]],
    [
      ["Plan", "Lost", "Stalls"],
      ["Plan", "Stalls"],
    ],
    [[], []],
  ])("that are offered are those listed: %j", async (cameras, names) => {
    const environment = await environmentOf(maker.glb(), { cameras });
    expect(environment.cameras.map(({ name }) => name)).toEqual(names);
  });
});

test("a model's light shines from its node, on a skinned one too, unless that is hidden", async () => {
  const maker = new ModelMaker().court();
  const holder = maker.light("point", up(3), 1).setMesh(crate(maker).getMesh());
  skin(maker, holder, [maker.node()]);
  hide(maker, maker.node()).addChild(maker.light("point", up(2), 1));
  const { lights } = await environmentOf(maker.glb());
  expect(lights.current().map(({ position }) => position)).toEqual([up(3)]);
});
