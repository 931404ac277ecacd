import { describe, expect, test } from "@jest/globals";
import { addScaled, distance, dot } from "../../src/core/vector";
import { axisDrag, freeDrag, sizeDrag, turnDrag } from "../../src/editor/view/drags";
import { EditCamera } from "../../src/editor/view/edit-camera";
import { svgPath } from "../../src/editor/view/paths";
import { floatingAt, spotAt } from "../../src/editor/view/spot";
import { sizingOf, turningOf } from "../../src/editor/view/transform";
import { worldToPixel } from "../../src/roam/projection";
import { camera, documentOf, fire } from "./documents";

/** A floor, a platform 0.3 m high where x > 2, and a wall at z = −5. */
const PLANES = [
  { normal: [0, 1, 0], level: 0, covers: ([x]) => x <= 2 },
  { normal: [0, 1, 0], level: 0.3, covers: ([x]) => x > 2 },
  { normal: [0, 0, 1], level: -5, covers: () => true },
];

function cast({ origin, direction }, reach = Infinity) {
  const hits = PLANES.map(({ normal, level, covers }) => {
    const along = (level - dot(origin, normal)) / dot(direction, normal);
    const point = addScaled(origin, direction, along);
    return along > 0 && along < reach && covers(point)
      ? { distance: along, point, normal }
      : undefined;
  });
  return hits.filter(Boolean).sort((first, second) => first.distance - second.distance)[0];
}

function looking(from = [0, 4, 6]) {
  const eye = new EditCamera();
  eye.lookFrom(from, [0, 0, 0], 55);
  return eye;
}

const viewOf = ({ pose }) => ({ pose, width: 800, height: 600 });
const view = viewOf(looking());
const pixelOf = (point) => worldToPixel(view, point);
const close = (values) => values.map((value) => expect.closeTo(value, 2));

function holding(point, rest = {}) {
  const surfaces = { cast: (ray) => cast(ray) };
  return {
    view,
    pixel: pixelOf(point),
    placed: { path: ["effects", 0, "position"], point },
    surfaces,
    floats: false,
    ...rest,
  };
}

describe("the editing camera", () => {
  test("orbits and zooms with the held point staying under the pointer", () => {
    const eye = looking();
    const held = [1, 0, 1];
    const away = distance(eye.pose.position, held);
    eye.orbit(held, { heading: 50, pitch: -10 }, cast);
    eye.zoom(held, 0.5);
    expect(worldToPixel(viewOf(eye), held)).toEqual(close(pixelOf(held)));
    expect(distance(eye.pose.position, held)).toBeCloseTo(away / 2);
  });

  test("does not orbit through a wall or the floor", () => {
    const eye = looking([0, 2, 8]);
    for (let step = 0; step < 180; step++) {
      eye.orbit([0, 0.5, 0], { heading: 2, pitch: 0.2 }, cast);
      expect(eye.pose.position[2]).toBeGreaterThan(-5);
      expect(eye.pose.position[1]).toBeGreaterThan(0);
    }
  });

  test("shows a thing from its own side of a wall", () => {
    const eye = looking([0, 2, -20]);
    eye.approach([0, 0, -4.5], cast);
    expect(eye.pose.position[2]).toBeGreaterThan(-5);
    expect(distance(eye.pose.position, [0, 0, -4.5])).toBeGreaterThan(3);
  });

  test("cuts its plan beneath a ceiling, and comes back to where it was", () => {
    const eye = looking();
    const before = eye.pose;
    eye.togglePlan([0, 0, 0], () => ({ distance: 0.9 }));
    expect(eye.pose.position[1]).toBeLessThan(2.4);
    expect(eye.pose.forward).toEqual(close([0, -1, 0]));
    eye.togglePlan([0, 0, 0], cast);
    expect(eye.pose).toEqual(before);
  });
});

describe("dragging", () => {
  test("a standing thing lands on the surface pointed at, and at the foot of a wall", () => {
    const drag = freeDrag(holding([0, 0, 0]));
    expect(drag(pixelOf([3, 0.3, 1]), false).value).toEqual(close([3, 0.3, 1]));
    expect(drag(pixelOf([1, 2, -5]), false).value).toEqual(close([1, 0, -4.6]));
  });

  test("it keeps its level without snapping, and when it floats", () => {
    const free = freeDrag(holding([0, 0, 0], { surfaces: undefined }));
    expect(free(pixelOf([3, 0, 1]), false).value).toEqual(close([3, 0, 1]));
    const lamp = freeDrag(holding([0, 2, 0], { floats: true }));
    expect(lamp(pixelOf([3, 2, 1]), false).value).toEqual(close([3, 2, 1]));
  });

  test("what hangs on a wall slides along it", () => {
    const drag = freeDrag(holding([0, 2, -4.85], { floats: true }));
    expect(drag(pixelOf([1, 1, -5]), false).value).toEqual(close([1, 1, -4.85]));
  });

  test("an arrow moves it along one axis, up a step, and by round numbers when asked", () => {
    expect(axisDrag(holding([0, 0, 0]), 0)(pixelOf([3.1, 0, 0]), true).value).toEqual([3, 0.3, 0]);
    expect(axisDrag(holding([0, 0, 0]), 1)(pixelOf([0, 1.5, 0]), false).value).toEqual(
      close([0, 1.5, 0]),
    );
  });

  test("the ring turns a heading, and a camera's target", () => {
    const { data } = documentOf({ effects: [fire("a")], cameras: [camera("b")] });
    const start = holding([0, 0, 0], { pixel: pixelOf([0, 0, -1]) });
    const turn = turnDrag(start, turningOf(data, start.placed));
    expect(turn(pixelOf([-1, 0, 0]), false)).toEqual({
      path: ["effects", 0, "heading"],
      value: 90,
    });
    const eye = turningOf(data, { path: ["cameras", 0, "position"], point: [0, 2, 0] });
    expect(eye.turnTo(90)).toEqual({ path: ["cameras", 0, "target"], value: [-1, 2, 0] });
  });

  test("resizing keeps within the field's limits, and stretches one side of a zone", () => {
    const { data } = documentOf({
      effects: [fire("a")],
      zones: [{ id: "b", position: [0, 0, 0] }],
    });
    const start = holding([0, 0, 0], { pixel: [450, 300] });
    const grow = sizeDrag(start, sizingOf(data, start.placed));
    expect(grow([400, 200], false).value).toBe(2);
    expect(grow([90000, 0], false).value).toBe(100);
    const zone = sizingOf(data, { path: ["zones", 0, "position"], point: [0, 0, 0] });
    expect(zone.resize(2, 2).value).toEqual([3, 3, 6]);
  });
});

test("a lamp that is put on a floor stays under the ceiling", () => {
  const ceiling = {
    cast: (ray) => (ray.direction[1] === 1 ? { distance: 2.4 - ray.origin[1] } : cast(ray)),
  };
  expect(floatingAt(spotAt(view, pixelOf([1, 0, 1]), ceiling), 3)).toEqual(close([1, 2.25, 1]));
});

test("a line is cut where it passes behind the camera", () => {
  expect(
    svgPath(view, [
      [0, 0, 0],
      [0, 0, 50],
      [1, 0, 50],
      [1, 0, 0],
    ]),
  ).toMatch(/^M400.0 300.0L[^ML]+M[^ML]+L[^ML]+$/);
  expect(
    svgPath(view, [
      [0, 0, 50],
      [1, 0, 50],
    ]),
  ).toBe("");
});

test("the first view is from behind the visitor, and below what hangs over a path", () => {
  const view = new EditCamera();
  view.standBehind({ position: [0, 0, 0], heading: 0 }, cast);
  const [, height, behind] = view.pose.position;
  expect(behind).toBeGreaterThan(4);
  expect(height).toBeLessThan(2);
});
