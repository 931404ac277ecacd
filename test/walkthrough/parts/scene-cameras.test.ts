import { expect, test } from "@jest/globals";
import { sceneCameras } from "../../../src/walkthrough/parts/scene-cameras";

test("a model's cameras follow the scene file's, under names of their own", () => {
  const view = () => ({ position: [0, 1, 0], forward: [0, 0, -1], up: [0, 1, 0], fov: 40 });
  const fromModel = ["hall", "hall", "first-person"].map((name) => ({ name, view }));
  const cameras = sceneCameras([{ id: "hall" }], fromModel);
  expect(cameras.map(({ id }) => id)).toEqual(["hall", "hall 2", "hall 3", "first-person 2"]);
  expect(cameras[1]).toMatchObject({ position: [0, 1, 0], target: [0, 1, -1], fov: 40 });
});
