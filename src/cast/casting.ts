import { linearColor, type Rgb } from "../core/color";
import type { Vec3 } from "../core/geometry";
import { Random } from "../core/random";
import { clamp } from "../core/scalar";
import { levelDistance } from "../core/vector";
import type { NavMesh } from "../navigation/navmesh";
import { memberId, type CharacterData, type CrowdData } from "../scene-file/sections/characters";
import type { Actor, Behaviour } from "./behaviour/behaviour";
import { greet } from "./behaviour/greet";
import { Mover } from "./behaviour/mover";
import { perform } from "./behaviour/perform";
import { stepAside } from "./behaviour/step-aside";
import { patrol, randomPlace, wander } from "./behaviour/walks";
import type { Ground } from "./body";
import { Character } from "./character";
import { Figure } from "./figure";
import type { Warn } from "./model/figure-model";
import { orWarn } from "./model/moves";
import { naturalHeight } from "./model/natural-height";
import type { Act } from "./model/repertoire";
import type { Outfit } from "./model/wardrobe";
import type { Traffic } from "./traffic";

/** The place that characters are put into. */
export interface Venue {
  ground?: Ground;
  navMesh?: NavMesh;
  traffic: Traffic;
}

/** Metres. */
const WANDER_RADIUS = 6;
const ELBOW_ROOM = 0.7;
const PLACING_TRIES = 8;
/** A stroll is this share of the walk clip's own speed, within these heights a second. */
const STROLL = { share: 0.8, min: 0.35, max: 0.9 };
/** Members of a crowd differ from its height and its pace by up to these shares. */
const VARIATION = { height: 0.06, pace: 0.15 };
const CROWD_COLORS = "#ffffff #e8a598 #9fc3e8 #f0d58c #a9d3ab #cbb0e3 #f2b785 #9adbd4";

export function walks({ behaviour }: CharacterData | CrowdData): boolean {
  return behaviour.type === "patrol" || behaviour.type === "wander";
}

export function castCharacter(
  entry: CharacterData,
  outfit: Outfit,
  venue: Venue,
  warn: Warn,
): Character {
  const height = entry.height ?? naturalHeight(outfit.model, warn);
  const role = { entry, height, pace: 1, centre: entry.position, radius: WANDER_RADIUS };
  const character = createCharacter(role, outfit, venue, warn);
  const kind = entry.reachFor === undefined ? "point" : "reach";
  const subject = entry.reachFor ?? entry.pointAt;
  if (subject === undefined) return character;
  const { notHumanoid, name } = outfit.model;
  if (notHumanoid) {
    const message = `Only a humanoid can ${kind}. ${notHumanoid.message}`;
    warn({ ...notHumanoid, file: name, message, field: kind === "point" ? "pointAt" : "reachFor" });
  }
  character.handTask = { kind, subject };
  return character;
}

/** The members of a crowd, spread over its ground, with a tint for each. */
export function castCrowd(
  crowd: CrowdData,
  outfit: Outfit,
  venue: Venue,
  warn: Warn,
): { members: Character[]; tints: Rgb[] } {
  const { position: centre, radius } = crowd;
  const random = new Random(crowd.id);
  const usualHeight = crowd.height ?? naturalHeight(outfit.model, warn);
  const taken: Vec3[] = [];
  const members = Array.from({ length: crowd.count }, (_, index) => {
    let position = centre;
    for (let tries = 0; tries < PLACING_TRIES; tries++) {
      position = randomPlace(centre, radius, random, venue.navMesh);
      if (taken.every((other) => levelDistance(other, position) > ELBOW_ROOM)) break;
    }
    taken.push(position);
    const id = memberId(crowd.id, index);
    const entry = { ...crowd, id, position, heading: random.between(-180, 180), inPlace: true };
    const height = usualHeight * (1 + VARIATION.height * random.between(-1, 1));
    const pace = 1 + VARIATION.pace * random.between(-1, 1);
    const warnOnce = index === 0 ? warn : () => {};
    const role = { entry, height, pace, centre, radius, phase: random.next() };
    return createCharacter(role, outfit, venue, warnOnce);
  });
  const colors = (crowd.colors ?? CROWD_COLORS.split(" ")).map(linearColor);
  return { members, tints: members.map((_, index) => colors[index % colors.length]) };
}

interface Role {
  entry: CharacterData;
  /** Metres. */
  height: number;
  /** Scales its walking speed. */
  pace: number;
  /** Of the ground that it may wander over. */
  centre: Vec3;
  radius: number;
  /** How far into its clips it starts, from 0 to 1. Default: at the start of a chosen clip. */
  phase?: number;
}

function createCharacter(role: Role, outfit: Outfit, venue: Venue, warn: Warn): Character {
  const { entry, height } = role;
  const { id, position, heading, behaviour: plan } = entry;
  const { model, moves, repertoire } = outfit;
  const random = new Random(id);
  const figure = new Figure(model, moves, height, role.phase ?? random.next());
  const { animator, size } = figure;

  const stroll = (moves.walk?.speed ?? Infinity) * size * STROLL.share;
  const usualSpeed = clamp(stroll, height * STROLL.min, height * STROLL.max);
  const speed = (("speed" in plan ? plan.speed : undefined) ?? usualSpeed) * role.pace;
  const agent = walks(entry)
    ? venue.traffic.crowd?.add(position, { radius: figure.radius, speed })
    : undefined;
  const mover = new Mover(position, heading, speed, venue.ground, agent);
  const actor = { ...venue, mover, animator, size, random, home: { position, heading } };

  const { clip } = entry;
  const act = clip === undefined ? undefined : orWarn("clip", warn, () => repertoire.act(clip));
  let behaviours: Behaviour[] = [];
  if (act?.path && plan.type === "stand" && !entry.inPlace) {
    animator.startWith(act);
    behaviours = [perform(actor, act, act.path)];
  } else {
    if (act) animator.startWith(repertoire.looped(act), role.phase);
    const isStranded = walks(entry) && venue.traffic.crowd && !agent;
    if (isStranded) warn(noFloor("position", "so it stands still"));
    else behaviours = chooseBehaviours(role, actor, outfit, warn);
  }
  const awareness = plan.type === "greet" ? plan.distance * 2 : 0;
  const temperament = random.next();
  const gazes = entry.gaze;
  const mind = { behaviours, gazes, awareness, temperament };
  return new Character({ id, figure, actor, repertoire, ...mind });
}

function chooseBehaviours(
  { entry, centre, radius }: Role,
  actor: Actor,
  { repertoire, moves, model }: Outfit,
  warn: Warn,
): Behaviour[] {
  const plan = entry.behaviour;
  const canWalk = Boolean(moves.walk ?? moves.run);
  // One who sits, lies or dances has been put just so.
  const caution = canWalk && actor.animator.feetAreFree ? [stepAside(actor)] : [];
  if (plan.type === "stand") return caution;
  if (plan.type === "greet") {
    const name = plan.clip ?? (repertoire.can("wave") ? "wave" : undefined);
    const find = (): Act | undefined => (name === undefined ? name : repertoire.act(name));
    return [...caution, greet(actor, plan.distance, orWarn("behaviour.clip", warn, find)?.clip)];
  }
  if (!canWalk) {
    const message = `${model.name} has no walk, so it glides. ${model.notHumanoid?.message ?? ""}`;
    const hint = 'Name its walk under "clips", or its joints under "roles".';
    warn({ field: "behaviour", message: message.trim(), hint });
  }
  if (plan.type === "wander") return [wander(actor, centre, plan.radius ?? radius, plan.pause)];
  plan.route.forEach((point, index) => {
    if (!actor.navMesh || actor.navMesh.destination(actor.mover.body.position, point, 1)) return;
    warn(noFloor(`behaviour.route[${index}]`, "so it is passed over"));
  });
  return [patrol(actor, plan.route, plan.pause)];
}

function noFloor(field: string, outcome: string): Parameters<Warn>[0] {
  return {
    field,
    message: `The character cannot walk to or from this point, ${outcome}.`,
    hint: "Move the point onto a floor that it can reach, clear of walls.",
  };
}
