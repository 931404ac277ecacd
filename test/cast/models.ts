import { beforeAll, describe, expect, test } from "@jest/globals";
import { describeProblem } from "../../src/core/error";
import { distance } from "../../src/core/vector";
import { writeBvh } from "../../src/rig/motion/write-bvh";
import { beast, person, renamed, swingClip, walkClip } from "../rig/bodies";
import { SAMPLE_BVH } from "../support/sample-files";
import { puppetGlb } from "./puppet";
import { castsFrom, play } from "./stage";

const HERE = [0, 0, 0];
const STROLL = { type: "patrol", route: [[0, 0, -30]] };

/** A clip that raises the first morph target from 0 to 1 in two seconds. */
const SWELL = {
  name: "Swell",
  duration: 2,
  tracks: [{ path: "weight", times: [0, 2], values: [0, 1] }],
};

describe("models", () => {
  const plain = person({ armDrop: 0.7 });
  const motions = new Map([
    [
      "stride.bvh",
      writeBvh({ skeleton: plain, clip: walkClip(plain, { travels: true, cycles: 3 }) }),
    ],
    ["broken.bvh", SAMPLE_BVH.replace("10 0 0", "10 0")],
    ["arm.bvh", SAMPLE_BVH],
  ]);
  let castOf;
  beforeAll(async () => {
    const fox = beast();
    const trot = { LeftUpLeg: 0.5, RightUpLeg: -0.5, LeftArm: -0.5, RightArm: 0.5 };
    const odd = { skins: 3, weight: 0.6 };
    castOf = await castsFrom({
      "bare.glb": puppetGlb(person({ rolls: 2, legs: 1.2 })),
      "odd.glb": puppetGlb(
        renamed(plain, () => ""),
        [{ ...walkClip(plain), name: "" }],
        odd,
      ),
      "moves.glb": puppetGlb(plain, [swingClip(plain, "Nod", { head: 0.6 }), walkClip(plain)]),
      "still.glb": puppetGlb(plain, [swingClip(plain, "Walk", { leftUpperArm: 1 })]),
      "face.glb": puppetGlb(person({ morphs: [{ name: "smile", weight: 0 }] }), [SWELL]),
      "statue.glb": puppetGlb(
        renamed(fox, (_, joint) => `block${joint}`),
        [],
        { skins: 0 },
      ),
      "beast.glb": puppetGlb(fox, [
        swingClip(fox, "Survey", { Head: 0.2 }),
        swingClip(fox, "Walk", trot),
      ]),
    });
  });

  /** One character, "it", and after it a sound one. */
  function place(entry, sections = {}) {
    const characters = [
      { id: "it", position: HERE, ...entry },
      { id: "other", position: [5, 0, 0] },
    ];
    const cast = castOf({ characters, ...sections }, { motions });
    return { cast, said: cast.warnings.map(describeProblem).join("\n") };
  }

  /** How far apart the extremes of some joint's place are, along an axis, seen from the hips. */
  function swingOf(cast, role, axis, seconds = 2) {
    const offsets = play(
      cast,
      seconds,
      () => cast.joint("it", role)[axis] - cast.joint("it", "hips")[axis],
    );
    return Math.max(...offsets) - Math.min(...offsets);
  }

  test("unnamed joints, loose weights, several skins and an unnamed clip play, with warnings", () => {
    const { cast, said } = place({ model: "odd.glb", behaviour: STROLL });
    expect(said).toMatch(/odd.glb: The skin weights of 176 vertices/);
    expect(said).toMatch(/odd.glb: The joints' roles were guessed/);
    expect(said).toMatch(/odd.glb: No clip is named as a walk/);
    expect(swingOf(cast, "leftFoot", 2)).toBeGreaterThan(0.3);
    expect(cast.figureOf("it").height).toBeCloseTo(1.72, 2);
    expect(cast.meshes.filter(({ name }) => name === "it")).toHaveLength(1);
  });

  test("a walk in which the legs do not move is replaced by the built-in one", () => {
    const { cast, said } = place({ model: "still.glb", behaviour: STROLL });
    expect(said).toMatch(/clips.walk: The clip "Walk" is not a walk/);
    expect(swingOf(cast, "leftFoot", 2)).toBeGreaterThan(0.4);
    expect(cast.state()[0].clip).toBe("walk");
  });

  test("a clip of another model plays", () => {
    const { cast, said } = place({ model: "bare.glb", clip: "moves.glb#Nod" });
    expect(said).toBe("");
    expect(swingOf(cast, "crown", 2, 1)).toBeCloseTo(2 * 0.18 * Math.sin(0.6), 2);
  });

  test("a BVH that travels carries its figure, which then walks back and starts again", () => {
    const { cast } = place({ model: "bare.glb", clip: "stride.bvh" });
    const track = play(cast, 9, () => cast.state()[0]);
    expect(track[179].position[2]).toBeCloseTo(-3 * 0.9 * 1.2, 1);
    const clips = track.map(({ clip }) => clip).filter((clip, at, all) => clip !== all[at - 1]);
    expect(clips.filter((clip) => clip !== "idle")).toEqual(["stride", "walk", "stride"]);
  });

  test("a BVH can stay in place, and can be the walk", () => {
    const spot = place({ model: "bare.glb", clip: "stride.bvh", inPlace: true }).cast;
    expect(swingOf(spot, "leftFoot", 2)).toBeGreaterThan(0.5);
    expect(spot.state()[0].position).toEqual(HERE);
    const { cast } = place({ clips: { walk: "stride.bvh" }, behaviour: STROLL });
    expect(swingOf(cast, "leftFoot", 2)).toBeGreaterThan(0.3);
    expect(cast.state()[0].clip).toBe("stride");
  });

  test("morph targets follow their clip", () => {
    const { cast } = place({ model: "face.glb", clip: "Swell" });
    play(cast, 1);
    cast.pose(1);
    expect(cast.meshes[0].morphTargetManager.getTarget(0).influence).toBeCloseTo(0.5, 1);
  });

  test("a beast plays its own clips as it wanders", () => {
    const behaviour = { type: "wander", radius: 3, pause: 1 };
    const { cast, said } = place({ model: "beast.glb", behaviour });
    const track = play(cast, 20, () => cast.state()[0]);
    const furthest = Math.max(...track.map(({ position }) => distance(position, HERE)));
    expect(said).toBe("");
    expect(new Set(track.map(({ clip }) => clip))).toEqual(new Set(["Survey", "Walk"]));
    expect(furthest).toBeGreaterThan(1);
    expect(furthest).toBeLessThanOrEqual(3);
  });

  test.each([
    ["no skin", { model: "statue.glb" }, /statue.glb: The model has no skin.*"hips"/],
    ["a missing clip", { model: "moves.glb", clip: "Nodd" }, /\[0\].clip: .*no clip "Nodd".*"Nod"/],
    ["a broken BVH", { clip: "broken.bvh" }, /broken.bvh, line 15/],
    ["a BVH of no humanoid", { clip: "arm.bvh" }, /arm.bvh.*no joint was found for "leftUpperLeg"/],
    ["a BVH on a beast", { model: "beast.glb", clip: "stride.bvh" }, /beast.glb.*"Head"/],
    ["a beast that should point", { model: "beast.glb", pointAt: HERE }, /can point.*"Head"/],
    ["a role for no joint", { roles: { head: "skull" } }, /\[0\].roles: There is no joint "skull"/],
    ["hiding no part", { model: "bare.glb", hide: ["hat"] }, /hide\[0\]: .*no part "hat"/],
  ])("%s is named, and everyone plays on", (_, entry, message) => {
    const { cast, said } = place(entry);
    play(cast, 0.1);
    expect(said).toMatch(message);
    expect(cast.state().map(({ id }) => id)).toEqual(["it", "other"]);
    expect(cast.state()[1].clip).toBe("idle");
  });

  test("an avatar that cannot move gives way to the built-in figure", () => {
    const { cast, said } = place({}, { avatar: { model: "statue.glb" } });
    expect(said).toMatch(/statue.glb: The avatar has no walk.*"leftUpperLeg"/);
    expect(cast.joint("visitor", "head")[1]).toBeGreaterThan(1.4);
  });

  test("an unknown character or joint is an error, and disposing frees every mesh", () => {
    const { cast } = place({});
    expect(() => cast.joint("othr", "head")).toThrow(/no character "othr".*"other"/);
    expect(() => cast.joint("it", "tail")).toThrow('no joint "tail"');
    const { meshes } = cast;
    cast.dispose();
    expect(meshes.map((mesh) => mesh.isDisposed())).toEqual(meshes.map(() => true));
  });
});
