/** Sleeves, hands, trousers and boots. Each is made for the left side and mirrored. */
import { lerp, smoothstep } from "../../src/core/scalar";
import { bell, smoothPath, steps } from "../kit/curve";
import { deform, merge, paint, place, type Shape } from "../kit/shape";
import { outline } from "../kit/solids";
import { circle, lathe, loft, tube } from "../kit/surfaces";
import { scale, type Vec2, type Vec3 } from "../kit/vector";
import { GOLD, GOWN_HEM, LINEN, type Look } from "./looks";
import { thighShare } from "./robe";
import {
  ARM_ROTATION,
  BALL,
  bind,
  chainWeights,
  ELBOW,
  FINGER_JOINTS,
  KNEE_HEIGHT,
  KNUCKLES,
  legOffset,
  mixWeights,
  onBothSides,
  shoulderOf,
  WRIST,
} from "./skeleton";

const SIDES = 12;
const BOOT_TOP = 0.3;

export function createSleeves(look: Look): Shape {
  const { robe, border, sleeve } = look.dress;
  const arm = 0.056 * look.build.limbs;
  const [cuff, end] = [WRIST - 0.075, WRIST - 0.005];
  const profile: Vec2[] = [
    [0, -0.056],
    [arm * 0.6, -0.044],
    [arm * 0.95, -0.01],
    [arm * 1.1, 0.05],
    [arm, 0.13],
    [arm, ELBOW - 0.06],
    [lerp(arm, sleeve, 0.2), ELBOW - 0.02],
    [lerp(arm, sleeve, 0.35), ELBOW + 0.02],
    [lerp(arm, sleeve, 0.6), ELBOW + 0.07],
    [sleeve, cuff - 0.008],
  ];
  // Turned about +Y, then laid along the arm.
  const turned = (...rings: Vec2[]): Shape =>
    place(lathe(rings, SIDES), { size: [0.88, 1, 1.05], angles: [90, 0, 0] });
  const cloth = merge(
    paint(turned(...profile), robe),
    paint(turned([sleeve, cuff - 0.008], [sleeve + 0.002, cuff]), GOLD),
    paint(turned([sleeve + 0.002, cuff], [sleeve + 0.004, end]), border),
    paint(turned([sleeve + 0.004, end], [sleeve - 0.008, end + 0.004]), LINEN),
    paint(turned([sleeve - 0.008, end + 0.004], [0, end - 0.05]), scale(LINEN, 0.3)),
  );
  const bound = bind(cloth, ([, , along]) =>
    chainWeights(
      along,
      "leftShoulder",
      [-0.1, 0.02, "leftUpperArm"],
      [ELBOW - 0.05, ELBOW + 0.05, "leftLowerArm"],
    ),
  );
  return onArms(look, bound);
}

export function createHands(look: Look): Shape {
  /** Distance past the wrist, half thickness and half width. */
  const sections = [
    [-0.05, 0.018, 0.023],
    [0, 0.016, 0.022],
    [0.03, 0.017, 0.034],
    [0.065, 0.014, 0.039],
    [0.088, 0.01, 0.037],
    [0.094, 0, 0.03],
  ];
  const palm = loft(
    sections.map(([along, thickness, width]) =>
      circle(10).map(([x, y]): Vec3 => [x * thickness, y * width, WRIST + along]),
    ),
  );
  const thumb = digit(0.0125, [
    [-0.003, 0.016, WRIST + 0.015],
    [-0.013, 0.042, WRIST + 0.052],
    [-0.02, 0.05, WRIST + 0.098],
  ]);
  const finger = (y: number, reach: number): Shape =>
    digit(0.0098, [
      [0, y, KNUCKLES - 0.014],
      [-0.002, y * 1.04, KNUCKLES + reach * 0.5],
      [-0.01, y * 1.04, KNUCKLES + reach],
    ]);
  const knuckle = (joint: string): [number, number, string] => [
    KNUCKLES - 0.012,
    KNUCKLES + 0.01,
    joint,
  ];
  const hand = merge(
    bind(merge(palm, thumb), ([, , z]) =>
      chainWeights(z, "leftLowerArm", [WRIST - 0.05, WRIST, "leftHand"]),
    ),
    bind(finger(0.027, 0.074), ([, , z]) =>
      chainWeights(z, "leftHand", knuckle("leftIndexProximal")),
    ),
    // The three outer fingers curl together.
    bind(merge(finger(0.009, 0.08), finger(-0.009, 0.075), finger(-0.026, 0.06)), ([, , z]) =>
      chainWeights(z, "leftHand", knuckle("leftMiddleProximal"), [
        FINGER_JOINTS - 0.01,
        FINGER_JOINTS + 0.01,
        "leftMiddleIntermediate",
      ]),
    ),
  );
  return onArms(look, paint(hand, look.skin));
}

function digit(radius: number, points: Vec3[]): Shape {
  const path = smoothPath(points, 12).filter((_, index) => index % 3 === 0 || index === 11);
  return tube(path, (along) => (along === 1 ? 0.001 : radius * lerp(1.05, 0.7, along)), 5);
}

function onArms({ build }: Look, inArmSpace: Shape): Shape {
  return onBothSides(place(inArmSpace, { rotation: ARM_ROTATION, at: shoulderOf(build) }));
}

export function createLegs(look: Look): Shape {
  const girth = look.build.limbs;
  const underGown = paint(
    lathe(outline(0.04, 0.05, 0.036, 0.14, 0.02, 0.22), SIDES),
    look.dress.boots,
  );
  const shank = look.dress.hem < GOWN_HEM ? underGown : merge(trouserLeg(look), bootLeg(look));
  const leg = place(shank, { size: [girth, 1, girth * 1.08] });
  const bound = merge(
    bind(leg, ([, y]) => {
      const below = chainWeights(
        y,
        "leftFoot",
        [0.07, 0.14, "leftLowerLeg"],
        [KNEE_HEIGHT - 0.06, KNEE_HEIGHT + 0.06, "leftUpperLeg"],
      );
      return mixWeights({ hips: 1 }, below, thighShare(y));
    }),
    bind(foot(look), ([, , z]) =>
      chainWeights(z, "leftFoot", [BALL[2] - 0.025, BALL[2] + 0.015, "leftToes"]),
    ),
  );
  return onBothSides(place(bound, { at: [legOffset(look.build), 0, 0] }));
}

function trouserLeg({ dress }: Look): Shape {
  const profile: Vec2[] = [
    [0.044, BOOT_TOP - 0.01],
    [0.064, BOOT_TOP + 0.035],
    [0.069, 0.41],
    [0.069, KNEE_HEIGHT],
    [0.074, 0.58],
    [0.072, 0.7],
    [0.05, 0.84],
  ];
  const gathered = deform(lathe(smoothPath(profile, 10), SIDES), ({ position: [x, y, z] }) => {
    const fold = 1 + 0.07 * Math.cos(Math.atan2(x, z) * (SIDES / 2)) * bell(y, BOOT_TOP, 0.12);
    return [x * fold, y, z * fold + 0.008 * bell(y, KNEE_HEIGHT, 0.1)];
  });
  return paint(gathered, ({ position }) =>
    scale(dress.trousers, 1 - 0.6 * smoothstep(dress.hem - 0.1, dress.hem + 0.06, position[1])),
  );
}

function bootLeg({ dress }: Look): Shape {
  const shaft: Vec2[] = [
    [0.04, 0.05],
    [0.038, 0.1],
    [0.039, 0.14],
    [0.048, 0.22],
    [0.052, BOOT_TOP - 0.012],
  ];
  const rim: Vec2[] = [
    [0.052, BOOT_TOP - 0.012],
    [0.055, BOOT_TOP - 0.004],
    [0.046, BOOT_TOP + 0.004],
  ];
  return merge(paint(lathe(shaft, SIDES), dress.boots), paint(lathe(rim, SIDES), GOLD));
}

/** A cloth boot's foot, on a thick white sole. */
function foot({ dress, build }: Look): Shape {
  const soleHeight = 0.018;
  /** Distance forward, half width and height. */
  const sections = [
    [-0.058, 0, 0.05],
    [-0.05, 0.024, 0.085],
    [-0.02, 0.038, 0.11],
    [0.03, 0.04, 0.11],
    [0.07, 0.043, 0.076],
    [BALL[2], 0.044, 0.056],
    [0.155, 0.034, 0.048],
    [0.18, 0.017, 0.046],
    [0.188, 0, 0.04],
  ];
  const along = (section: (width: number, height: number) => Vec2[]): Shape =>
    loft(
      sections.map(([z, width, height]) =>
        section(width * build.limbs, height).map(([x, y]): Vec3 => [x, y, z]),
      ),
    );
  const upper = along((width, height) =>
    steps(6, 0, Math.PI).map((angle) => [
      Math.cos(angle) * width,
      lerp(soleHeight, height, Math.sin(angle) ** 0.8),
    ]),
  );
  const sole = along((width) => [
    [-width, soleHeight],
    [-width, 0],
    [width, 0],
    [width, soleHeight],
  ]);
  return merge(paint(upper, dress.boots), paint(sole, LINEN));
}
