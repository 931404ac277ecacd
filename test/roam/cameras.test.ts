import { describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { addScaled, distance, dot, subtract, unit } from "../../src/core/vector";
import { sphere } from "../../src/navigation/body";
import { NEAR_PLANE, poseFromGaze, rightOf } from "../../src/roam/pose";
import { pixelToRay, worldToPixel } from "../../src/roam/projection";
import { box, doorway, floor, room } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { VIEWPORT, visit } from "./visitor";

const siteOf = useSites();

const cameras = [
  { id: "west", position: [-6, 3, 0], target: [0, 1, 0], fov: 40 },
  { id: "circling", type: "orbit", position: [0, 3, 5], target: [0, 1, 0], speed: 90 },
  { id: "watching", type: "track", position: [0, 3, 6] },
  { id: "plan", position: [0, 9, 0], target: [0, 0, 0], up: [1, 0, 0], orthoHalfHeight: 5 },
];
const enter = async (options) =>
  visit(await siteOf([floor()], [0, 0, 0], 0), { cameras, ...options });

function expectNear(actual, expected, metres = 0.01) {
  expect(distance(actual, expected)).toBeLessThan(metres);
}

function expectLooksAt(pose, point) {
  expectNear(pose.forward, unit(subtract(point, pose.position)));
}

describe("the visitor's views", () => {
  test("start at the eyes, and turn with a teleport so that forward goes that way", async () => {
    const visitor = await enter();
    const { roam } = visitor;
    expectNear(roam.pose(1).position, [0, 1.6, 0]);
    roam.look({ heading: 10, pitch: 200 });
    expect(roam.pose(1).up[1]).toBeGreaterThan(0);
    roam.teleport([3, 0, 3], 90);
    expectNear(roam.pose(0).position, [3, 1.6, 3]);
    expectNear(roam.pose(0).forward, [-1, 0, 0]);
    visitor.hold({ forward: 1 }, 1);
    expectNear(visitor.feet, [1.44, 0, 3]);
    roam.returnToSpawn();
    expectNear(roam.pose(1).forward, [0, 0, -1]);
  });

  test("third person shows the avatar, which faces where it walks, and zooms", async () => {
    const visitor = await enter();
    const { roam } = visitor;
    expect(roam.showsAvatar(1)).toBe(false);
    roam.setCamera("third-person");
    visitor.hold({ right: 1 }, 1);
    expect(roam.showsAvatar(1)).toBe(true);
    expect(roam.walker.current.heading).toBeCloseTo(-90, 1);
    expectLooksAt(roam.pose(1), roam.cameras.visitor.head(1));
    roam.cameras.zoom(2);
    visitor.hold({}, 2);
    expect(roam.cameras.distanceToHead(roam.pose(1), 1)).toBeCloseTo(6.4, 1);
  });

  const treads = [0, 1, 2, 3, 4, 5].flatMap((step) =>
    box([-1, 1.3 + 0.2 * step, 0.3 * step - 1], [1, 1.5 + 0.2 * step, 0.3 * step - 0.7]),
  );
  test.each([
    ["a corner", [room(4)], [1.7, 0, 1.7]],
    ["a doorway", [floor(), doorway(0.7)], [0, 0, 0]],
    ["the space under stairs", [floor(), treads], [0, 0, 0.2]],
  ])(
    "in %s nothing comes between camera and head, or cuts the near plane",
    async (_, shapes, at) => {
      const site = await siteOf(shapes, at, 0);
      const visitor = visit(site, { camera: "third-person" });
      const { roam } = visitor;
      const random = new Random(3);
      const nearCorner = NEAR_PLANE * Math.hypot(1, Math.tan(Math.PI / 6) * Math.hypot(1, 21 / 9));
      for (let count = 0; count < 80; count++) {
        visitor.hold({ forward: random.between(-0.3, 0.3), jump: count % 40 === 0 }, 1 / 60);
        roam.look({ heading: random.between(-90, 90), pitch: random.between(-40, 40) });
        const fraction = random.next();
        const { position } = roam.pose(fraction);
        expect(site.world.isClear(roam.cameras.visitor.head(fraction), position)).toBe(true);
        expect(site.world.overlap(sphere(nearCorner - 0.002), position)).toBeUndefined();
      }
    },
  );
});

describe("scene cameras", () => {
  test("stand still, circle their target, or follow the visitor", async () => {
    const visitor = await enter({ camera: "west" });
    const { roam } = visitor;
    expect(roam.pose(1)).toMatchObject({ position: [-6, 3, 0], fov: 40 });
    expectLooksAt(roam.pose(1), [0, 1, 0]);

    roam.setCamera("circling");
    visitor.hold({}, 1);
    expectNear(roam.pose(1).position, [5, 3, 0]);
    expectLooksAt(roam.pose(1), [0, 1, 0]);

    roam.setCamera("watching");
    roam.teleport([4, 0, 0]);
    visitor.hold({}, 2);
    expectNear(roam.pose(1).position, [0, 3, 6]);
    expectLooksAt(roam.pose(1), [4, 1.2, 0]);
  });

  test.each([
    ["west", [1, 0, 0]],
    ["circling", [0, 0, -1]],
    ["plan", [1, 0, 0]],
  ])("under %s, forward leads up the picture and keeps a straight line", async (camera, way) => {
    const visitor = await enter({ camera });
    visitor.hold({ forward: 1 }, 2);
    expectNear(unit(visitor.feet), way);
  });

  test("every change is a smooth flight with a level horizon, even when interrupted", async () => {
    const changes = [];
    const visitor = await enter({ onChange: ({ camera }) => changes.push(camera) });
    const { roam } = visitor;
    const ids = ["third-person", "west", "watching", "first-person", "circling", "third-person"];
    let last = roam.pose(1);
    for (const [index, id] of ids.entries()) {
      roam.setCamera(id);
      visitor.hold({}, index % 2 ? 0.3 : 1, () => {
        const pose = roam.pose(1);
        expectNear(roam.pose(0).position, last.position, 1e-6);
        expectNear(pose.position, last.position, 0.35);
        expect(dot(pose.forward, last.forward)).toBeGreaterThan(0.99);
        expect(rightOf(pose)[1]).toBeCloseTo(0, 5);
        last = roam.pose(1);
      });
    }
    expect(changes).toEqual(ids);
  });

  test("one that is animated moves and turns as its spec does", async () => {
    const spec = { id: "flying", position: [0, 3, 0], target: [0, 3, -1] };
    const { roam } = await enter({ cameras: [spec], camera: "flying" });
    Object.assign(spec, { position: [5, 3, 0], target: [6, 3, 0] });
    expectNear(roam.pose(1).position, [5, 3, 0]);
    expectNear(roam.pose(1).forward, [1, 0, 0]);
  });

  test("under reduced motion a change is a cut", async () => {
    const { roam } = await enter({ reducedMotion: () => true });
    roam.setCamera("plan");
    expect(roam.pose(0)).toMatchObject({ position: [0, 9, 0], orthoHalfHeight: 5 });
    expectNear(roam.pose(0).up, [1, 0, 0]);
  });

  test("an unknown one is named, and the view stays", async () => {
    const { roam } = await enter();
    expect(() => roam.setCamera("wets")).toThrow('There is no camera "wets". Did you mean "west"?');
    expect(roam.status.camera).toBe("first-person");
  });
});

describe("projection", () => {
  const level = poseFromGaze([0, 0, 0], { heading: 0, pitch: 0 }, 90);

  test("puts 45° up at the top of a 90° view, and nothing from behind", () => {
    const view = { pose: level, ...VIEWPORT };
    expectNear([...worldToPixel(view, [2, 2, -2]), 0], [625, 0, 0]);
    expect(worldToPixel(view, [0, 0, 1])).toBeUndefined();
  });

  test.each([undefined, 3])("undoes a pixel's ray, with orthographic height %s", (height) => {
    const pose = poseFromGaze([1, 2, 3], { heading: 130, pitch: -35 });
    const view = { pose: { ...pose, orthoHalfHeight: height }, ...VIEWPORT };
    const { origin, direction } = pixelToRay(view, [123, 400]);
    expectNear([...worldToPixel(view, addScaled(origin, direction, 7)), 0], [123, 400, 0]);
  });
});
