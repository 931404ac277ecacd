import { describe, expect, test } from "@jest/globals";
import { distance, raise } from "../../src/core/vector";
import { worldToPixel } from "../../src/roam/projection";
import { box, floor, moved, room, stairs, wall } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { visit } from "./visitor";

const siteOf = useSites();

/** A visitor at (0, 0, 6) who faces a movable fire. */
async function withFire(shapes, position = [0, 0, 2], options = {}) {
  const fire = { position };
  const things = new Map([["fire", fire]]);
  const movables = {
    list: () =>
      [...things].map(([id, { position }]) => ({
        id,
        position,
        grabPoint: raise(position, 0.5),
        radius: 0.4,
      })),
    move: (id, to) => (things.get(id).position = to),
  };
  const visitor = visit(await siteOf(shapes, [0, 0, 6], 0), { movables, ...options });
  const { roam } = visitor;
  const { handling } = roam;
  const screen = () => roam.screenOf(raise(fire.position, 0.5));
  let grip;
  const grab = () => {
    const [x, y] = worldToPixel(roam.view(), fire.position);
    grip = [screen()[0] - x, screen()[1] - y];
    expect(handling.grab(screen())).toBe(true);
  };
  /** Moves the pointer so that the fire's foot is aimed at a point. */
  const aimAt = (point) => {
    const [x, y] = worldToPixel(roam.view(), point);
    handling.carry([x + grip[0], y + grip[1]]);
  };
  return { visitor, roam, handling, things, fire, screen, grab, aimAt };
}

describe("pointing", () => {
  test("hovers over a thing, selects it with a click, and does not move it", async () => {
    const { roam, handling, fire, screen } = await withFire([floor()]);
    const [x, y] = screen();
    handling.hover([x + 80, y]);
    expect(roam.status.hovered).toBeUndefined();
    handling.hover([x + 10, y]);
    expect(roam.status.hovered).toBe("fire");
    handling.grab([x + 10, y]);
    handling.carry([x + 11, y]);
    handling.drop(true);
    expect(roam.status).toMatchObject({ selected: "fire", hovered: "fire", dragging: undefined });
    expect(fire.position).toEqual([0, 0, 2]);
    expect([handling.cancel(), handling.cancel()]).toEqual([true, false]);
  });

  test("finds nothing behind a wall or behind the camera", async () => {
    const { roam, handling, screen } = await withFire([floor(), wall([-5, 3], [5, 3])]);
    expect(screen()).toBeNull();
    expect(handling.grab(worldToPixel(roam.view(), [0, 0.5, 2]))).toBe(false);
    expect(roam.screenOf([0, 1, 9])).toBeNull();
  });

  test("takes a far thing at its own pixel, though a near one overlaps it", async () => {
    const { roam, handling, things } = await withFire([floor()], [0, 1, 4]);
    things.set("far", { position: [0.5, 1, -15] });
    handling.grab(roam.screenOf([0.5, 1.5, -15]));
    expect(roam.status.dragging).toBe("far");
  });
});

describe("dragging", () => {
  test.each([
    ["on the floor", [], [0, 0, 2]],
    ["in the air", [], [1, 1.5, 2]],
    ["whose foot is hidden", box([-3, 0, 3], [3, 0.7, 3.2]), [0, 0, 2]],
  ])("a thing %s does not jump when it is taken", async (_, shape, start) => {
    const { handling, fire, screen, grab } = await withFire([floor(), shape], start);
    const [x, y] = screen();
    grab();
    handling.carry([x + 4, y]);
    expect(distance(fire.position, start)).toBeGreaterThan(0.01);
    expect(distance(fire.position, start)).toBeLessThan(0.1);
  });

  test("follows the pointer over stairs and onto a table, and Escape undoes it", async () => {
    const table = box([2, 0, 1], [3, 0.75, 2]);
    const { roam, handling, fire, grab, aimAt } = await withFire([
      floor(),
      stairs({ riser: 0.2 }),
      table,
    ]);
    const pose = roam.pose(1);
    grab();
    for (const point of [
      [-1, 0, 1],
      [0, 0.2, -0.14],
      [1, 0.8, -0.98],
      [2.5, 0.75, 1.5],
    ]) {
      aimAt(point);
      expect(distance(fire.position, point)).toBeLessThan(0.03);
    }
    expect(roam.pose(1)).toEqual(pose);
    handling.cancel();
    expect(fire.position).toEqual([0, 0, 2]);
    expect(roam.status.dragging).toBeUndefined();
  });

  test("aimed at a wall or a ceiling it stands on the floor beneath", async () => {
    const { fire, grab, aimAt } = await withFire([room(16)]);
    grab();
    aimAt([1, 2, -8]);
    expect(distance(fire.position, [1, 0, -7.75])).toBeLessThan(0.05);
    aimAt([1, 3, 0]);
    expect(distance(fire.position, [1, 0, 0])).toBeLessThan(0.15);
  });

  test("aimed at the sky it stays on the ground, short of the edge and of walls", async () => {
    const { fire, grab, aimAt } = await withFire([
      moved(floor(7), [0, 0, 3]),
      wall([2, 0], [2, 6], 1),
    ]);
    grab();
    for (const x of [0, 30, -30, 90, -90]) {
      aimAt([x, 20, -20]);
      expect(fire.position[1]).toBeCloseTo(0, 3);
      expect(fire.position[0]).toBeGreaterThan(-3.5);
      expect(fire.position[0]).toBeLessThan(2);
      expect(Math.sign(Math.round(fire.position[0])) + 0).toBe(Math.sign(x));
    }
  });

  test("from above it goes neither onto a roof nor onto a wall", async () => {
    const shapes = [floor(), moved(room(5), [5, 0, -3]), box([-5, 0, -4], [-4.6, 3, 4])];
    const cameras = [{ id: "high", position: [0, 14, 8], target: [0, 0, 0] }];
    const { fire, grab, aimAt } = await withFire(shapes, [0, 0, 2], { cameras, camera: "high" });
    grab();
    for (const point of [
      [5, 3, -3],
      [-4.8, 3, 0],
    ]) {
      aimAt(point);
      expect(fire.position[1]).toBeCloseTo(0, 3);
    }
  });

  test("water carries it", async () => {
    const water = [{ position: [2, 0.3, 0], size: [4, 1], shape: "ellipse", heading: 90 }];
    const { fire, grab, aimAt } = await withFire([floor()], [0, 0, 2], { water });
    grab();
    aimAt([2, 0.3, 1.5]);
    expect(distance(fire.position, [2, 0.3, 1.5])).toBeLessThan(0.01);
    aimAt([3.5, 0.3, 0]);
    expect(fire.position[1]).toBeCloseTo(0, 3);
  });

  test("the wheel sets a height, which it keeps, between floor and ceiling", async () => {
    const { handling, fire, grab, aimAt } = await withFire([room(16)]);
    expect(handling.wheel(-1)).toBe(false);
    grab();
    handling.wheel(-3);
    aimAt([1, 0, 1]);
    expect(distance(fire.position, [1, 0.6, 1])).toBeLessThan(0.01);
    handling.wheel(-100);
    expect(fire.position[1]).toBeCloseTo(2.8, 2);
    handling.wheel(1);
    expect(fire.position[1]).toBeCloseTo(2.6, 2);
    handling.wheel(100);
    expect(fire.position[1]).toBeCloseTo(0, 2);
  });

  test("an orbiting camera holds still for it", async () => {
    const cameras = [{ id: "round", type: "orbit", position: [0, 3, 8], target: [0, 0, 0] }];
    const { visitor, roam, handling, grab } = await withFire([floor()], [0, 0, 2], {
      cameras,
      camera: "round",
    });
    grab();
    visitor.hold({}, 1);
    expect(distance(roam.pose(1).position, [0, 3, 8])).toBeLessThan(1e-6);
    handling.drop(true);
    visitor.hold({}, 1);
    expect(roam.pose(1).position[0]).toBeGreaterThan(0.5);
  });

  test("it comes along when the visitor walks, and is let go when it is removed", async () => {
    const { visitor, roam, things, fire, grab } = await withFire([floor()]);
    grab();
    visitor.hold({ forward: 1 }, 1);
    expect(fire.position[2]).toBeCloseTo(visitor.feet[2] - 4, 1);
    things.clear();
    visitor.hold({}, 0.1);
    expect(roam.status).toEqual({ camera: "first-person" });
  });
});
