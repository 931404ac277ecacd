import { EmberwalkError } from "../../core/error";
import { Random } from "../../core/random";
import { angleAbout, flatten, length, scale, subtract, TINY, unit } from "../../core/vector";
import { rotationOf } from "../pose";
import type { PosedSkeleton } from "../posed-skeleton";
import { aboutAxis, angleBetween, invert, rotate, slerp, type Rotation } from "../rotation";
import { ccdPass } from "./ccd";
import { dampedLeastSquaresPass } from "./damped-least-squares";
import { fabrikPass } from "./fabrik";
import { randomRotation, type JointLimit } from "./limits";
import { Task, type Goal } from "./task";
import { solveTwoBones } from "./two-bone";

export const IK_METHODS = ["two-bone", "fabrik", "ccd", "damped-least-squares"] as const;
export type IkMethod = (typeof IK_METHODS)[number];

export interface IkOptions {
  /** "two-bone" takes chains of three joints that share none. Default "damped-least-squares". */
  method?: IkMethod;
  /** By joint. Default: none. */
  limits?: ReadonlyMap<number, JointLimit>;
  /** How near counts as reached, in world units. Default 0.0005. */
  tolerance?: number;
  /** The most passes from one starting pose. Default 64. */
  iterations?: number;
  /** How often a solve that is stuck starts again from another, seeded, pose. Default 12. */
  restarts?: number;
  /**
   * The most radians that any joint turns in this solve, for following a moving target smoothly
   * past poses where the answer would flip. It rules out restarts. Default: no limit.
   */
  maxTurn?: number;
}

export interface IkResult {
  /** "blocked": within the chain's length, but limits, other goals or `maxTurn` prevent it. */
  status: "reached" | "out-of-reach" | "blocked";
  /** The greatest distance from an effector to its target, in world units. */
  residual: number;
  iterations: number;
}

/** A pass that leaves more than this share of the cost has stalled. */
const STALLED = 0.999;
/** A chain that cannot reach has done its best within this many times the least possible miss. */
const NEARLY = 1.05;
/** A chain that bends by less than this share of its length has no side to turn to a pole. */
const STRAIGHT = 0.01;

/**
 * Turns the joints of the chains, starting from their present pose, to bring every effector to its
 * target. Chains may share joints. Bone lengths and limits always hold.
 */
export function solveIk(
  posed: PosedSkeleton,
  goals: readonly Goal[],
  options: IkOptions = {},
): IkResult {
  const { method = "damped-least-squares", tolerance = 0.0005, maxTurn } = options;
  const task = new Task(posed, goals, options.limits ?? new Map());
  checkGoals(task, method);
  task.restore(task.save());
  const start = task.save();
  const residual = (): number => Math.max(0, ...task.misses());
  const shortfall = Math.max(0, ...goals.map((goal) => task.shortfallOf(goal)));

  let iterations = 0;
  const descend = (): void => {
    let cost = Infinity;
    for (let pass = 0; pass < (options.iterations ?? 64); pass++) {
      if (residual() <= tolerance && (pass > 0 || method !== "two-bone")) return;
      passOf(method)(task);
      iterations++;
      if (task.cost() > cost * STALLED) return;
      cost = task.cost();
    }
  };
  descend();

  // A fresh start is kept only if it is as good as can be, so that limits never scramble the pose.
  const bestPossible = shortfall * NEARLY + tolerance;
  const firstTry = task.save();
  const random = new Random(0);
  const restarts = maxTurn !== undefined ? 0 : (options.restarts ?? 12);
  for (let attempt = 0; attempt < restarts && residual() > bestPossible; attempt++) {
    task.restore(task.joints.map((joint) => randomStart(task, joint, random)));
    descend();
  }
  if (residual() > bestPossible) task.restore(firstTry);
  if (method !== "two-bone") swivelToPoles(task, Math.max(residual(), tolerance));
  if (maxTurn !== undefined) holdBack(task, start, maxTurn);

  const missed = shortfall > 0 ? "out-of-reach" : "blocked";
  return { status: residual() <= tolerance ? "reached" : missed, residual: residual(), iterations };
}

function passOf(method: IkMethod): (task: Task) => void {
  if (method === "two-bone") return twoBonePass;
  if (method === "fabrik") return fabrikPass;
  return method === "ccd" ? ccdPass : dampedLeastSquaresPass;
}

function twoBonePass(task: Task): void {
  const { posed } = task;
  for (const { chain, target, pole } of task.goals) {
    const [upper, lower, end] = chain;
    const limit = task.limits.get(lower);
    const axis = task.hingeOf(lower);
    const hinge = axis && rotate(invert(posed.rotation(upper)), axis);
    // A hinge closes towards whichever end of its range lies further from rest.
    const sign = limit && limit.min + limit.max < 0 ? -1 : 1;
    solveTwoBones(posed, { upper, lower, end, hinge: hinge && scale(hinge, sign) }, target, pole);
  }
  task.restore(task.save());
}

/** Swivels each chain about the line to its effector, unless that makes some miss over `slack`. */
function swivelToPoles(task: Task, slack: number): void {
  for (const { chain, pole } of task.goals) {
    const [base, middle, end] = [0, chain.length >> 1, chain.length - 1].map((place) =>
      task.posed.position(chain[place]),
    );
    const axis = unit(subtract(end, base));
    const bend = flatten(subtract(middle, base), axis);
    if (!pole || length(bend) < task.reachOf(chain) * STRAIGHT) continue;
    const before = task.save();
    task.turn(chain[0], aboutAxis(axis, angleAbout(axis, bend, subtract(pole, base))));
    if (Math.max(...task.misses()) > slack + TINY) task.restore(before);
  }
}

function randomStart(task: Task, joint: number, random: Random): Rotation {
  const rest = rotationOf(task.posed.skeleton.rest, joint);
  return randomRotation(task.limits.get(joint), rest, random);
}

function holdBack(task: Task, start: readonly Rotation[], maxTurn: number): void {
  const end = task.save();
  const largest = Math.max(...start.map((from, index) => angleBetween(from, end[index])));
  if (largest <= maxTurn) return;
  task.restore(start.map((from, index) => slerp(from, end[index], maxTurn / largest)));
}

function checkGoals({ goals, joints, posed }: Task, method: IkMethod): void {
  for (const { chain, target, pole = target } of goals) {
    const effector = posed.skeleton.names[chain[chain.length - 1]];
    if (![...target, ...pole].every(Number.isFinite)) {
      throw new EmberwalkError({
        message: `The target or pole for "${effector}" is not a finite point.`,
        hint: "Give three numbers for each.",
      });
    }
    if (method === "two-bone" && (chain.length !== 3 || joints.length !== goals.length * 2)) {
      throw new EmberwalkError({
        message: `The chain to "${effector}" is not two bones of its own.`,
        hint: 'Cut it at the upper arm or leg, or use "fabrik", "ccd" or "damped-least-squares".',
      });
    }
  }
}
