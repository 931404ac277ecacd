// Other scenes and devices. These start the lab afresh, and leave it disposed of.
import { expect, it } from "@jest/globals";
import { FLAG, MIDDLE, near, RED } from "./lab";

export function devices(lab, renderer) {
  const { call, draw, shoot, shootLook } = lab;

  it("a left-handed scene shows a sprite the same way round", async () => {
    const look = { ...FLAG, billboard: "world", rotation: 90 };
    const right = await shootLook(look);
    await call("start", { renderer, rightHanded: false, cramped: true });
    const left = await shootLook(look);
    expect(right.box(RED).x).toBeLessThan(MIDDLE - 4);
    expect(left.box(RED)).toEqual(right.box(RED));
  });

  if (renderer === "webgl2") {
    it("where points can be only a pixel wide, dots are drawn as quads", async () => {
      const picture = await shootLook({ billboard: "point", size: 2, color: "#ff0000" });
      expect(picture.box()).toMatchObject({ width: near(20, 2), height: near(20, 2) });
      expect(picture.pointDraws).toBe(0);
    });

    it("particles past the largest texture are left out, and the author is told", async () => {
      const emission = { bursts: [{ count: 1500 }] };
      const picture = await shootLook({ size: 2 }, {}, { emission });
      expect(picture.warnings).toMatchObject([{ message: expect.stringMatching(/1,024 part/) }]);
      expect(picture.middle).toEqual([255, 255, 255]);
    });
  }

  it("particles are back after the context or the device is lost", async () => {
    const layer = { life: 0.5, emission: { rate: 4, fixed: true }, look: { ...FLAG, cover: 1 } };
    const before = await shoot({ layers: [layer], steps: 30 });
    await call("loseContext");
    expect((await draw()).at(MIDDLE, MIDDLE - 6)).toEqual(before.at(MIDDLE, MIDDLE - 6));
    expect(before.total(RED)).toBeGreaterThan(0);
  });

  it("disposing of the scene frees every texture", async () => {
    expect(await call("leftovers")).toBe(0);
  });
}
