import { beforeAll, describe, expect, test } from "@jest/globals";
import { distance, dot, subtract, unit } from "../../../src/core/vector";
import { puppetGlb } from "../../cast/puppet";
import { person } from "../../rig/bodies";
import { ModelMaker } from "../../support/model-maker";
import { SAMPLE_BVH } from "../../support/sample-files";
import { sceneOf } from "../../support/walkthrough";

const spawn = { position: [0, 0, 3], heading: 0 };
const isMostly = (channel) => (pixel) =>
  pixel.every((value, other) => other === channel || pixel[channel] > value * 1.8 + 20);
const [isRed, isGreen, isBlue] = [0, 1, 2].map(isMostly);
const ring = (height) =>
  Array.from({ length: 32 }, (_, index) => [4 * Math.cos(index), height, 3 * Math.sin(index)]);

/** A red avatar of several meshes, and a crowd that is tinted green and blue. */
const SHOW = sceneOf("court.glb", {
  spawn,
  avatar: { model: "red.glb" },
  cameras: [{ id: "above", position: [0, 9, 3.1], target: [0, 0, 3] }],
  lights: ring(2.5).map((position, index) => ({ id: `lamp${index}`, position, intensity: 0.05 })),
  crowds: [
    {
      id: "guests",
      model: "white.glb",
      count: 6,
      position: [0, 0, -2],
      radius: 1.8,
      colors: ["#00ff00", "#0000ff"],
      behaviour: { type: "stand" },
    },
  ],
});

const PLAY = sceneOf("court.glb", {
  spawn,
  view: "third-person",
  avatar: { model: "red.glb" },
  effects: [
    { id: "fire", effect: "fire", position: [2, 0, -1], movable: true },
    {
      id: "torch",
      effect: "light",
      attach: { character: "visitor", joint: "leftHand" },
    },
    {
      id: "lost",
      effect: "light",
      position: [4, 0, 4],
      attach: { character: "host", joint: "tail" },
    },
  ],
  characters: [
    { id: "host", position: [-5, 0, -2], heading: -90, clip: "broken.bvh" },
    {
      id: "guard",
      model: "white.glb",
      position: [-1, 0, -1],
      behaviour: { type: "patrol", route: [[5, 0, -1]], speed: 1.5 },
    },
  ],
});

async function files() {
  return {
    "show.scene.json": SHOW,
    "play.scene.json": PLAY,
    "court.glb": await new ModelMaker().court().glb(),
    "red.glb": await puppetGlb(person(), [], { half: 0.13, skins: 3, color: [0.8, 0, 0] }),
    "white.glb": await puppetGlb(person(), [], { half: 0.13, color: [0.8, 0.8, 0.8] }),
    "broken.bvh": SAMPLE_BVH.replace("10 0 0", "10 0"),
  };
}

/** Notes the fields of every worker's reply. */
function overhearWorkers() {
  window.replies = [];
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => window.replies.push(...Object.keys(data)));
    }
  };
}

function tests(visit, renderer) {
  test("figures are skinned, tinted, shadowed and lit, and the avatar is hidden from its own eyes", async () => {
    const firstPerson = await visit.picture();
    expect(firstPerson.share(isRed)).toBe(0);
    expect(firstPerson.share(isGreen)).toBeGreaterThan(0.005);
    expect(firstPerson.share(isBlue)).toBeGreaterThan(0.005);

    await visit.call("setCamera", "above");
    const above = await visit.picture();
    const around = [0.35, 0.25, 0.65, 0.75];
    const isShaded = (pixel) =>
      !isRed(pixel) && pixel[1] < above.color(0.5, 0.78)[1] * 0.85 && pixel[1] > pixel[0] * 0.8;
    expect(above.share(isRed, around)).toBeGreaterThan(0.005);
    expect(above.share(isShaded, around)).toBeGreaterThan(0.01);

    for (const [index, position] of ring(0).entries()) {
      await visit.call("effects.add", {
        id: `glow${index}`,
        effect: "light",
        position,
        intensity: 0.1,
      });
    }
    await visit.call("setCamera", "third-person");
    expect((await visit.picture(0.3)).share(isRed)).toBeGreaterThan(0.01);
  });

  if (renderer === "webgl2") describe("in a running scene", () => inRunningScene(visit));
}

function inRunningScene(visit) {
  beforeAll(async () => {
    await visit.page.evaluate(overhearWorkers);
    await visit.load("play.scene.json");
  });
  const joint = (id, role) => visit.call("characters.joint", id, role);
  const effect = async (id) => (await visit.state()).effects.find((each) => each.id === id);

  test("a broken BVH and a missing joint are named, and the rest loads", async () => {
    const notices = (await visit.page.locator(".ew-notice li").allTextContents()).join("\n");
    expect(notices).toMatch(/broken.bvh, line 15/);
    expect(notices).toMatch(/"lost" cannot be carried.*no joint "tail"/);
    expect((await visit.state()).characters[0]).toMatchObject({ id: "host", clip: "idle" });
  });

  test("a patrol goes round the fire, on a navmesh that a worker built", async () => {
    expect(await visit.page.evaluate(() => window.replies)).toContain("bytes");
    const track = [];
    for (const seconds of [1.6, 0.3, 0.3, 0.3, 3]) {
      await visit.advance(seconds);
      track.push((await visit.state()).characters[1].position);
    }
    expect(Math.min(...track.map((at) => distance(at, [2, 0, -1])))).toBeGreaterThan(0.7);
    expect(distance(track.at(-1), [5, 0, -1])).toBeLessThan(0.3);
  });

  test("the avatar points at the effect that is being dragged", async () => {
    const hidden = await visit.page.addStyleTag({ content: ".ew-hud { display: none }" });
    const [x, y] = (await effect("fire")).screen;
    await visit.page.mouse.move(x, y);
    await visit.page.mouse.down();
    await visit.page.mouse.move(x + 12, y, { steps: 3 });
    await visit.advance(1);
    const [shoulder, hand] = [
      await joint("visitor", "rightUpperArm"),
      await joint("visitor", "rightHand"),
    ];
    const [fireX, , fireZ] = (await effect("fire")).position;
    expect(fireX).toBeGreaterThan(2.1);
    expect(
      dot(unit(subtract(hand, shoulder)), unit(subtract([fireX, 0.4, fireZ], shoulder))),
    ).toBeGreaterThan(0.99);
    await visit.page.mouse.up();
    await hidden.evaluate((style) => style.remove());
  });

  test("a carried effect stays in the hand, and Home takes both there at once", async () => {
    await visit.hold("KeyD", 0.5);
    const hand = await joint("visitor", "leftHand");
    expect(distance((await effect("torch")).position, hand)).toBeLessThan(1e-4);
    await visit.page.keyboard.press("Home");
    await visit.advance(0);
    const [x, , z] = await joint("visitor", "hips");
    expect(distance([x, 0, z], spawn.position)).toBeLessThan(0.1);
    expect(
      distance((await effect("torch")).position, await joint("visitor", "leftHand")),
    ).toBeLessThan(1e-4);
  });

  test("a burst draws the eyes", async () => {
    const lift = async () => (await joint("host", "leftEye"))[1] - (await joint("host", "head"))[1];
    const before = await lift();
    await visit.call("effects.add", {
      id: "bang",
      effect: "explosion",
      style: "once",
      position: [3, 12, -2],
    });
    await visit.advance(1.5);
    expect(await lift()).toBeGreaterThan(before + 0.015);
  });
}

export const characters = { files, scene: "show.scene.json", reducedMotion: "reduce", tests };
