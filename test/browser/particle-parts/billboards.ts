// Where a sprite stands, how it is turned, and what it shows.
import { expect, it } from "@jest/globals";
import { FLAG, FRAMES, GREEN, MIDDLE, near, RED } from "./lab";

export function billboards(lab) {
  const { draw, shoot, shootLook } = lab;

  it.each(["screen", "point"])(
    "a %s particle has its place, size and colour",
    async (billboard) => {
      const look = { billboard, size: 2, color: "#ff0000", brightness: 0.5 };
      const picture = await shootLook(look, {}, { at: [1, 2, 0] });
      expect(picture.box()).toEqual({ x: 60, y: 24, width: near(20, 1), height: near(20, 1) });
      expect(picture.at(60, 24)).toEqual([near(127, 4), 0, 0]);
    },
  );

  it("a particle smaller than a pixel dims instead of flickering", async () => {
    const look = { size: 0.04, brightness: 16 };
    for (const x of [0, 0.02, 0.04]) {
      const picture = await shootLook(look, {}, { at: [x, x, 0] });
      expect(picture.total(RED)).toEqual(near(16 * 255 * 0.48 ** 2 * (Math.PI / 12), 100));
    }
  });

  it("a frame between two steps shows the particle between them", async () => {
    const layer = { look: { size: 1 }, launch: { speed: 60, direction: [1, 0, 0] } };
    const late = await shoot({ layers: [layer], steps: 2 });
    expect(late.box().x - (await draw({ fraction: 0.5 })).box().x).toEqual(near(6, 0.5));
  });

  it("a screen billboard rolls with the camera, and a world one stays upright", async () => {
    const rolled = { up: [1, 0, 0] };
    const tall = { ...FLAG, size: 1, aspect: 3 };
    expect((await shootLook(tall, rolled)).box().height).toEqual(near(36, 2));
    const world = await shootLook({ ...tall, billboard: "world" }, rolled);
    expect(world.box().width).toEqual(near(36, 2));
  });

  it("an axial billboard turns only about its axis, and a flat one not at all", async () => {
    const above = { eye: [0, 3.46, 2] };
    const sizeOf = async (billboard, view) => (await shootLook({ ...FLAG, billboard }, view)).box();
    expect((await sizeOf("world", above)).height).toEqual(near(24, 2));
    expect((await sizeOf("axial", above)).height).toEqual(near(12, 2));
    expect((await sizeOf("axial", { eye: [4, 0, 0] })).width).toEqual(near(24, 2));
    expect((await sizeOf("flat", above)).height).toEqual(near(21, 2));
    expect((await sizeOf("flat", { eye: [0, 0.7, 3.94] })).height).toBeLessThan(6);
  });

  it("a billboard that faces the viewpoint widens at the edge of the view", async () => {
    const widthOf = async (facing) =>
      (await shootLook({ ...FLAG, facing }, {}, { at: [2.5, 0, 0] })).box().width;
    expect(await widthOf("plane")).toEqual(near(24, 2));
    expect(await widthOf("viewpoint")).toEqual(near(29, 2));
  });

  it("a tumbling card turns over as it flies, and lies still at rest", async () => {
    const look = { ...FLAG, billboard: "tumbling", spin: 180 };
    const areas = async (motion) => {
      const seen = [];
      for (const steps of [1, 16, 31, 46]) {
        const picture = await shoot({ layers: [{ look, motion }], steps }, { eye: [0, 4, 0.01] });
        seen.push((picture.total(RED) + picture.total(GREEN)) / 255);
      }
      return [Math.min(...seen), Math.max(...seen)];
    };
    const [least, most] = await areas("free");
    expect(least).toBeLessThan(0.5 * most);
    expect(await areas("resting")).toEqual([near(22 ** 2, 20), near(22 ** 2, 20)]);
  });

  it("a stretched line trails behind its particle", async () => {
    const look = { ...FLAG, size: 0.5, billboard: "stretched", stretch: 0.5 };
    const layer = { look, at: [-2, 0, 0], launch: { speed: 4, direction: [1, 0, 0] } };
    const picture = await shoot({ layers: [layer], steps: 60 });
    expect(picture.box()).toMatchObject({ x: near(60, 2), width: near(29, 2), height: near(6, 1) });
    expect(picture.box(RED).x).toBeGreaterThan(picture.box(GREEN).x);
  });

  it("a ribbon follows the curve that its particle flew", async () => {
    const look = { billboard: "none", size: 0.3, brightness: 40, ribbon: { seconds: 2 } };
    const launch = { speed: Math.hypot(4, 4.905), direction: [4, 4.905, 0] };
    const layer = { look, launch, at: [-2, 0, 0], forces: { gravity: 1 } };
    const picture = await shoot({ layers: [layer], steps: 60 });
    expect(picture.at(MIDDLE, MIDDLE - 15)[RED]).toBe(255);
    expect(picture.at(MIDDLE - 12, MIDDLE - 11)[RED]).toBe(255);
    expect(picture.middle).toEqual([0, 0, 0]);
  });

  it("an author's flipbook is upright and fades from frame to frame", async () => {
    const look = { sprite: FRAMES, size: 2 };
    const first = await shootLook(look);
    expect(first.at(MIDDLE, MIDDLE - 6)).toEqual([near(255, 3), 0, 0]);
    expect(first.at(MIDDLE, MIDDLE + 6)).toEqual([0, near(255, 3), 0]);
    const halfway = await shoot({ layers: [{ look }], steps: 300 });
    expect(halfway.at(MIDDLE, MIDDLE - 6)).toEqual([near(127, 6), 0, near(127, 6)]);
    const unblended = { look: { ...look, flipbook: { blend: false } } };
    expect((await shoot({ layers: [unblended], steps: 330 })).middle).toEqual([0, 0, 255]);
  });

  it("a missing image is reported by name, and dots stand in", async () => {
    const picture = await shootLook({ sprite: { image: "lost.png" }, size: 2 });
    expect(picture.warnings).toMatchObject([{ file: "lost.png" }]);
    expect(picture.middle[RED]).toBeGreaterThan(240);
  });
}
