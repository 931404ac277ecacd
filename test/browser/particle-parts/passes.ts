// The draws that a view takes, and views beyond the first.
import { expect, it } from "@jest/globals";
import { BUILT_IN_EFFECTS } from "../../../src/particles/effects";
import { MIDDLE, near, RED, SIZE } from "./lab";

export function passes(lab) {
  const { call, draw, shoot } = lab;

  it("half resolution matches full, right up to a silhouette", async () => {
    const post = { at: [0.62, 1, 2], size: [1, 2.25, 0.01], color: [0, 0, 1] };
    const shootFog = (halfResolution) =>
      shoot({
        boxes: [post],
        layers: [
          { at: [0, 0.5, 0], look: { size: 5, cover: 1, color: "#ff0000", halfResolution } },
        ],
      });
    const [full, half] = [await shootFog(false), await shootFog(true)];
    expect([full.drawCalls, half.drawCalls]).toEqual([1, 2]);
    for (let step = 30; step < 66; step++) {
      for (const place of [
        [step, 44],
        [56, step],
      ]) {
        expect(half.at(...place)).toEqual(full.at(...place).map((value) => near(value, 16)));
      }
    }
  });

  it("two cameras each get their own order, and time stands still", async () => {
    const puff = (color, z) => ({ at: [0, 0, z], look: { color, size: 2, cover: 1 } });
    const { time } = await shoot({ layers: [puff("#ff0000", 0.2), puff("#00ff00", -0.2)] });
    await call("addSecondCamera", [0, 0, -4]);
    const picture = await draw();
    expect(picture.at(SIZE / 4, MIDDLE)).toEqual([near(255, 6), near(0, 6), 0]);
    expect(picture.at((3 * SIZE) / 4, MIDDLE)).toEqual([near(0, 6), near(255, 6), 0]);
    expect(picture.time).toBe(time);
  });

  it("a mirror shows what is above it, the right way up, and not what is below", async () => {
    const spot = (color, y) => ({ at: [0, y, 0], look: { color, size: 1 } });
    const box = { at: [2, 1, 0], size: [0.5, 0.5, 0.01], color: [0, 0, 1] };
    await call("arrange", { layers: [spot("#ff0000", 1), spot("#00ff00", -1)], boxes: [box] });
    const [above, below, mesh] = await call("reflect", { eye: [0, 1, 4] });
    expect([above.sum, below.sum]).toEqual([near(8000, 3000), 0]);
    expect(above.row).toEqual(near(mesh.row, 1));
  });

  it.each([65, 257, 1000])("%i emitters all show, in one draw", async (count) => {
    const look = { size: 0.1, brightness: 4 };
    const place = (index) => [(index % 32) * 3 + 1.5, Math.floor(index / 32) * 3 + 1.5];
    const layers = Array.from({ length: count }, (_, index) => {
      const [x, y] = place(index);
      return { look, at: [(x - MIDDLE) / 12, (MIDDLE - y) / 12, 0] };
    });
    const picture = await shoot({ layers });
    const shown = layers.filter(
      (_, index) => picture.at(...place(index).map(Math.floor))[RED] > 99,
    );
    expect([shown.length, picture.drawCalls]).toEqual([count, 1]);
  });

  it("hot air shifts what is behind it, and not what is in front", async () => {
    await call("addShimmer");
    const stripe = (z) => ({
      at: [0.5 * (1 - z / 4), 0, z],
      size: [(1 - z / 4) * (2 / 3), 9, 0.01],
      color: [1, 1, 1],
    });
    const air = { look: { sprite: "drop", size: 3, shimmer: 1 } };
    const moved = async (z) => {
      const still = await shoot({ boxes: [stripe(z)] });
      const hot = await shoot({ boxes: [stripe(z)], layers: [air] });
      return [46, 47, 52, 53, 54, 55, 60, 61].some(
        (x) => Math.abs(hot.at(x, MIDDLE)[RED] - still.at(x, MIDDLE)[RED]) > 60,
      );
    };
    expect([await moved(-1), await moved(1)]).toEqual([true, false]);
  });

  it("every effect at once takes 7 draws, and no shader that was not compiled at the start", async () => {
    const effects = Object.keys(BUILT_IN_EFFECTS).map((effect, index) => ({
      effect,
      position: [(index % 4) * 3 - 4.5, Math.floor(index / 4) * 3 - 5, -3],
      size: effect === "explosion" ? 0.4 : 1,
      intensity: effect === "rain" ? 0.1 : 1,
    }));
    const layers = [{ look: { billboard: "point" } }];
    const surroundings = { skyColor: [0.5, 0.5, 0.5] };
    await call("addShimmer");
    const before = await shoot({});
    const picture = await shoot({ effects, layers, surroundings, steps: 45 });
    expect(picture).toMatchObject({ drawCalls: 7, shaders: before.shaders, lateShaders: 0 });
    lab.everyEffect = picture.bytes.filter((_, index) => index % 4 < 3);
  });
}
