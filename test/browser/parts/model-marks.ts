import { KHRNodeVisibility } from "@gltf-transform/extensions";
import { expect, test } from "@jest/globals";
import { ModelMaker } from "../../support/model-maker";
import { sceneOf } from "../../support/walkthrough";

/** Over still water at night: two slabs with baked red light, behind a hidden white wall. */
function markedModel() {
  const maker = new ModelMaker();
  const { document } = maker;
  maker.box([0, -0.1, 4], [8, 0.2, 4]);
  const grey = maker.material();
  for (const [x, reflect] of [
    [-1.5, true],
    [1.5, false],
  ]) {
    const slab = maker.box([x, 1.5, -4], [2, 3, 0.2], grey).setExtras({ reflect });
    const red = Float32Array.from({ length: 24 * 3 }, (_, index) => Number(index % 3 === 0));
    const light = document.createAccessor().setType("VEC3").setArray(red);
    slab.getMesh().listPrimitives()[0].setAttribute("_LIGHT", light);
  }
  maker.box([0, 1.5, -4], [0.8, 3, 0.2], grey);
  const visibility = document.createExtension(KHRNodeVisibility);
  maker
    .box([0, 2, 2], [8, 4, 0.1], maker.material({ color: [1, 1, 1], unlit: true }))
    .setExtension(visibility.extensionName, visibility.createVisibility().setVisible(false));
  return maker.glb();
}

async function files() {
  const scene = sceneOf("marked.glb", {
    spawn: { position: [0, 0, 3] },
    sky: { time: "night" },
    water: [{ id: "pool", position: [0, 0, -2], size: [12, 8], ripple: 0 }],
  });
  return { "marked.scene.json": scene, "marked.glb": await markedModel() };
}

function tests(walk) {
  test("baked light, hidden nodes and `reflect` are honoured", async () => {
    const picture = await walk.picture();
    const redness = (x, y) => picture.color(x, y, 0.01)[0] - picture.color(x, y, 0.01)[2];
    const [left, middle, right, slabs, water] = [0.395, 0.5, 0.605, 0.5, 0.78];
    expect(redness(left, slabs)).toBeGreaterThan(100);
    expect(redness(right, slabs)).toBeGreaterThan(100);
    expect(redness(middle, slabs)).toBeLessThan(0);
    expect(redness(left, water)).toBeGreaterThan(30);
    expect(redness(right, water)).toBeLessThan(0);

    await walk.hold("KeyW", 2);
    expect((await walk.state()).visitor.position[2]).toBeCloseTo(2.3, 1);
  });
}

export const modelMarks = { files, scene: "marked.scene.json", tests };
