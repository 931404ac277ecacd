/**
 * The built-in sprigs. Each is one unit long, with its stalk at the origin and its tip up +Y. They
 * are nearly white, since a tree's `leafColors` multiply them.
 */
import type { Random } from "../../../core/random";
import type { TreeKind } from "../../../scene-file/sections/scenery";
import type { Pen } from "../pictures";

type Painter = (pen: Pen, random: Random) => void;

/** Where something grows from, and its angle in radians from +Y. */
type Pose = [x: number, y: number, angle: number];

const STALK_COLOR = "#6b5d4d";

const broadleaf: Painter = (pen, random) => {
  line(pen, [0, 0, 0], 0.7, 0.014, STALK_COLOR);
  for (let leaf = 0; leaf < 8; leaf++) {
    const angle = (leaf % 2 ? 1 : -1) * (1.35 - 0.085 * leaf + random.between(-0.12, 0.12));
    blade(pen, [0, 0.1 + 0.072 * leaf, angle], random.between(0.38, 0.47), 0.19, random);
  }
  blade(pen, [0, 0.64, 0.06], 0.36, 0.18, random);
};

const willow: Painter = (pen, random) => {
  line(pen, [0, 0, 0], 0.85, 0.007, "#b5ad8c");
  for (let leaf = 0; leaf < 15; leaf++) {
    const angle = (leaf % 2 ? 1 : -1) * random.between(0.25, 0.7);
    blade(pen, [0, 0.052 * leaf, angle], random.between(0.2, 0.27), 0.046, random);
  }
};

const pine: Painter = (pen, random) => {
  line(pen, [0, 0, 0], 0.55, 0.025, STALK_COLOR);
  const tufts: Pose[] = [
    [-0.16, 0.3, 0.5],
    [0.16, 0.34, -0.5],
    [0, 0.6, 0],
  ];
  for (const [x, y, lean] of tufts) {
    for (let needle = 0; needle < 19; needle++) {
      const angle = lean + (needle / 18 - 0.5) * 3.6 + random.between(-0.05, 0.05);
      const length = random.between(0.25, 0.33) + 0.06 * Math.cos(angle);
      line(pen, [x, y, angle], length, 0.013, grey(random.between(0.66, 1)));
    }
  }
};

const blossom: Painter = (pen, random) => {
  line(pen, [0, 0, 0], 0.8, 0.016, STALK_COLOR);
  for (let flower = 0; flower < 13; flower++) {
    const y = 0.18 + 0.056 * flower;
    const x = Math.sin(2.4 * flower) * 0.34 * Math.sin(Math.PI * y) ** 0.7;
    const [radius, turn] = [random.between(0.1, 0.135), random.next()];
    for (let petal = 0; petal < 5; petal++) {
      inPose(pen, [x, y, ((turn + petal) / 5) * 2 * Math.PI], () => {
        disc(pen, 0.58 * radius, 0.42 * radius, grey(random.between(0.9, 1)));
      });
    }
    inPose(pen, [x, y, 0], () => {
      disc(pen, 0, 0.3 * radius, "#e8a0b0");
      disc(pen, 0, 0.12 * radius, "#ffe9a0");
    });
  }
};

export const SPRIG_PAINTERS: Record<TreeKind, Painter> = { broadleaf, blossom, willow, pine };

/** A pointed leaf, with one half a little darker, as if it were folded along its midrib. */
function blade(pen: Pen, pose: Pose, length: number, width: number, random: Random): void {
  const light = random.between(0.82, 1);
  inPose(pen, pose, () => {
    for (const side of [0, 1]) {
      const bulge = side === 0 ? width : -width;
      pen.fillStyle = grey(light - 0.1 * side);
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.bezierCurveTo(0.8 * bulge, 0.2 * length, 0.55 * bulge, 0.7 * length, 0, length);
      pen.lineTo(-0.05 * bulge, 0.5 * length);
      pen.fill();
    }
  });
}

function line(pen: Pen, pose: Pose, length: number, width: number, color: string): void {
  pen.fillStyle = color;
  inPose(pen, pose, () => pen.fillRect(-width / 2, 0, width, length));
}

function disc(pen: Pen, y: number, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(0, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function inPose(pen: Pen, [x, y, angle]: Pose, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  paint();
  pen.restore();
}

function grey(level: number): string {
  return `hsl(0 0% ${Math.round(100 * level)}%)`;
}
