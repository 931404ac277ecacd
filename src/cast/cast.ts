import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { STEPS_PER_SECOND } from "../core/clock";
import { describeProblem, EmberwalkError, type Problem } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { suggestName } from "../core/suggest";
import type { Crowd, Obstacle } from "../navigation/crowd";
import type { NavMesh } from "../navigation/navmesh";
import { SIDES } from "../rig/humanoid/roles";
import { add, distance, type Vector } from "../rig/vector";
import type { SceneData } from "../scene-file/schema";
import { VISITOR_ID } from "../scene-file/sections/characters";
import type { FigureData } from "../scene-file/sections/figure";
import type { Body, Ground } from "./body";
import { castCharacter, castCrowd, radiusOf, walks, type Venue } from "./casting";
import { EYE_LEVEL, type Character, type Subject } from "./character";
import { CROWD_BUDGET, PLACED_BUDGET, shareDetail } from "./detail";
import { Figure } from "./figure";
import { FigureBatch } from "./figure-batch";
import type { Warn } from "./model/figure-model";
import { Wardrobe, type CastAssets, type Outfit } from "./model/wardrobe";

export type CastData = Pick<SceneData, "avatar" | "characters" | "crowds">;

export interface CastOptions extends CastAssets {
  /** Where the visitor starts. */
  visitor: Body;
  /** What feet are planted on. Default: a level floor under each body. */
  ground?: Ground;
  /** Needed only where `needsNavMesh` says so. Default: characters walk in straight lines. */
  navMesh?: NavMesh;
  /** Where an effect is, for those who point at one. Default: there are none. */
  locateEffect?: (id: string) => Vec3 | undefined;
}

export interface CharacterState {
  id: string;
  position: Vec3;
  clip: string | null;
}

const STEPS_BETWEEN_RANKINGS = 15;
const WATCH_SECONDS = 3;
/** Metres that characters keep from the middle of the visitor. */
const VISITOR_RADIUS = 0.45;
/** Nobody chooses to stand within this many metres of a hazard's edge. */
const HAZARD_MARGIN = 0.4;

/** Whether anyone in a scene has to find their way. */
export function needsNavMesh({ characters, crowds }: CastData): boolean {
  return crowds.length > 0 || characters.some(walks);
}

/** Every figure in a scene: the visitor's avatar, the placed characters and the crowds. */
export class Cast {
  /** What was guessed or left out. The rest of the cast plays on. */
  readonly warnings: Problem[] = [];

  private readonly avatar: { figure: Figure; batch: FigureBatch } | undefined;
  private readonly placed: Character[] = [];
  private readonly extras: Character[] = [];
  private readonly characters = new Map<string, Character>();
  private readonly batches: FigureBatch[] = [];
  private readonly crowd: Crowd | undefined;
  private readonly hazards = new Map<string, Obstacle>();
  private readonly visitorHeight: number;
  private visitor: Body;
  private eye: Vector;
  private isAvatarShown = true;
  private spectacle: { position: Vec3; untilStep: number } | undefined;
  private steps = 0;

  constructor(
    scene: Scene,
    data: CastData,
    private readonly options: CastOptions,
  ) {
    const { ground, navMesh } = options;
    const wardrobe = new Wardrobe(options);
    const walkers = data.crowds.reduce(
      (count, crowd) => count + crowd.count,
      data.characters.length,
    );
    this.crowd = needsNavMesh(data) ? navMesh?.createCrowd(walkers) : undefined;
    const venue: Venue = { ground, navMesh, crowd: this.crowd, isSafe: (at) => this.isSafe(at) };

    data.characters.forEach((entry, index) => {
      const warn = this.warnAbout(`characters[${index}]`);
      const outfit = dress(wardrobe, entry, warn);
      if (!outfit) return;
      const character = castCharacter(entry, outfit, venue, warn);
      this.placed.push(character);
      this.batches.push(new FigureBatch(entry.id, scene, outfit.model, [character.figure]));
    });
    data.crowds.forEach((entry, index) => {
      const warn = this.warnAbout(`crowds[${index}]`);
      const outfit = dress(wardrobe, entry, warn);
      if (!outfit) return;
      const { members, tints } = castCrowd(entry, outfit, venue, warn);
      const figures = members.map((member) => member.figure);
      this.extras.push(...members);
      this.batches.push(new FigureBatch(entry.id, scene, outfit.model, figures, tints));
    });
    for (const character of [...this.placed, ...this.extras]) {
      this.characters.set(character.id, character);
    }

    const outfit = dressAvatar(wardrobe, data.avatar, this.warnAbout("avatar"));
    if (outfit) {
      const figure = new Figure(outfit.model, outfit.moves, data.avatar.height);
      this.avatar = { figure, batch: new FigureBatch(VISITOR_ID, scene, outfit.model, [figure]) };
    }
    this.visitorHeight = data.avatar.height;
    this.visitor = options.visitor;
    this.eye = options.visitor.position;
    this.step(options.visitor);
    this.pose(1);
  }

  /** All that it draws. The meshes use their models' own materials. */
  get meshes(): Mesh[] {
    return [...this.batches.flatMap((batch) => batch.meshes), ...this.avatarMeshes];
  }

  get avatarMeshes(): Mesh[] {
    return this.avatar?.batch.meshes ?? [];
  }

  /** Shows or hides the whole avatar. Its joints go on moving. */
  showAvatar(shown: boolean): void {
    if (this.avatar && shown !== this.isAvatarShown) this.avatar.batch.visible = shown;
    this.isAvatarShown = shown;
  }

  /**
   * One fixed step.
   * @param eye The camera's position, near which animation is most careful. Default: the visitor's.
   */
  step(visitor: Body, eye: Vector = visitor.position): void {
    const { ground } = this.options;
    this.visitor = visitor;
    this.eye = eye;
    this.avatar?.figure.step(visitor, ground);
    if (this.steps % STEPS_BETWEEN_RANKINGS === 0) {
      shareDetail(this.placed, eye, PLACED_BUDGET);
      shareDetail(this.extras, eye, CROWD_BUDGET);
    }
    this.steer();
    const around = {
      step: this.steps,
      ground,
      visitor,
      visitorEyes: this.visitorEyes(),
      spectacle:
        this.steps < (this.spectacle?.untilStep ?? 0) ? this.spectacle?.position : undefined,
      locate: (subject: Subject) => this.locate(subject),
    };
    for (const character of this.characters.values()) character.step(around);
    this.steps++;
  }

  /** Readies the meshes for a frame, a fraction of the way from the step before to the latest. */
  pose(fraction: number): void {
    if (this.isAvatarShown) this.avatar?.batch.update(fraction);
    for (const batch of this.batches) batch.update(fraction, this.eye);
  }

  /** Stands the avatar somewhere at once, with no steps in between. */
  placeAvatar(visitor: Body): void {
    this.visitor = visitor;
    this.avatar?.figure.reset();
    this.avatar?.figure.step(visitor, this.options.ground);
  }

  /** Has the avatar point at a place and look there, or stop doing so. */
  pointAvatarAt(target: Vec3 | undefined): void {
    if (!this.avatar) return;
    this.avatar.figure.handTask = target && { kind: "point", target };
    this.avatar.figure.lookAt = target;
  }

  /** Draws everyone's eyes to a place for a few seconds, as a firework's burst does. */
  watch(position: Vec3): void {
    this.spectacle = { position, untilStep: this.steps + WATCH_SECONDS * STEPS_PER_SECOND };
  }

  /** Adds, moves or, with no obstacle, removes something that characters keep away from. */
  setHazard(id: string, hazard: Obstacle | undefined): void {
    if (hazard) {
      this.hazards.set(id, hazard);
      this.crowd?.setObstacle(`hazard ${id}`, hazard);
    } else if (this.hazards.delete(id)) {
      this.crowd?.removeObstacle(`hazard ${id}`);
    }
  }

  /** Says that something hangs on a joint. If that is in a hand, the hand is held out. */
  carry(id: string, joint: string): void {
    const figure = this.figureOf(id);
    const { skeleton, humanoid } = figure.model;
    const index = figure.findJoint(joint);
    const side = SIDES.find(
      (each) => humanoid && skeleton.contains(humanoid.arms[each].end, index),
    );
    if (!side) return;
    figure.carrying.add(side);
    figure.isDetailed = true;
  }

  /** Plays a clip once on a character's upper body. An unknown id or clip is an error. */
  gesture(id: string, clip: string): void {
    const { figure, repertoire } = this.characterOf(id);
    figure.animator.playGesture(repertoire.act(clip).clip);
  }

  /**
   * Where a joint is in the world after the latest step. An unknown id or joint is an error.
   * @param id A character's, or "visitor" for the avatar.
   * @param role A VRM role, or a joint's own name.
   * @param offset Metres to the figure's left, up and forward. Default: none.
   */
  joint(id: string, role: string, offset?: Vector): Vec3 {
    return this.figureOf(id).jointPosition(role, offset);
  }

  /** The placed characters, then the members of each crowd. */
  state(): CharacterState[] {
    return [...this.characters.values()].map(({ id, mover, figure }) => ({
      id,
      position: [...mover.body.position],
      clip: figure.animator.clipName,
    }));
  }

  dispose(): void {
    this.crowd?.dispose();
    this.avatar?.batch.dispose();
    for (const batch of this.batches.splice(0)) batch.dispose();
  }

  private steer(): void {
    const { crowd } = this;
    if (!crowd) return;
    const { position, velocity } = this.visitor;
    crowd.setObstacle(VISITOR_ID, { position, velocity, radius: VISITOR_RADIUS });
    if (this.steps % STEPS_BETWEEN_RANKINGS === 0) {
      for (const { id, mover, figure } of this.characters.values()) {
        if (mover.isInCrowd) continue;
        crowd.setObstacle(`character ${id}`, { ...mover.body, radius: radiusOf(figure) });
      }
    }
    crowd.step();
  }

  private isSafe(position: Vec3): boolean {
    for (const hazard of this.hazards.values()) {
      if (distance(hazard.position, position) < hazard.radius + HAZARD_MARGIN) return false;
    }
    return true;
  }

  private visitorEyes(): Vector {
    const { position, smoothHeight = position[1] } = this.visitor;
    return [position[0], smoothHeight + this.visitorHeight * EYE_LEVEL, position[2]];
  }

  /** A figure is pointed at in the middle of its chest. */
  private locate(subject: Subject): Vector | undefined {
    if (typeof subject !== "string") return subject;
    const chest = (feet: Vector, height: number): Vector => add(feet, [0, height * 0.7, 0]);
    if (subject === VISITOR_ID) return chest(this.visitor.position, this.visitorHeight);
    const other = this.characters.get(subject);
    const effect = this.options.locateEffect?.(subject);
    return effect ?? (other && chest(other.mover.body.position, other.figure.height));
  }

  private figureOf(id: string): Figure {
    return id === VISITOR_ID && this.avatar ? this.avatar.figure : this.characterOf(id).figure;
  }

  private characterOf(id: string): Character {
    const character = this.characters.get(id);
    if (character) return character;
    throw new EmberwalkError({
      message: `There is no character "${id}".`,
      hint: suggestName(id, [...(this.avatar ? [VISITOR_ID] : []), ...this.characters.keys()]),
    });
  }

  /** Places a warning at an entry of the scene file, unless it is about a file of its own. */
  private warnAbout(entry: string): Warn {
    return ({ field, ...problem }) => {
      const placed = problem.file
        ? problem
        : { ...problem, field: [entry, field].filter(Boolean).join(".") };
      const isNew = this.warnings.every((old) => describeProblem(old) !== describeProblem(placed));
      if (isNew) this.warnings.push(placed);
    };
  }
}

function dress(wardrobe: Wardrobe, entry: FigureData, warn: Warn): Outfit | undefined {
  const outfit = wardrobe.outfitFor(entry, warn);
  if (outfit && !outfit.model.isSkinned) {
    warn({
      file: outfit.model.name,
      message: 'The model has no skin, so no joint such as "hips" bends its mesh.',
      hint: "Export it with its armature and skin weights.",
    });
  }
  return outfit;
}

/** The visitor always gets a body that moves: the built-in one, if the chosen one cannot. */
function dressAvatar(wardrobe: Wardrobe, entry: FigureData, warn: Warn): Outfit | undefined {
  const outfit = dress(wardrobe, entry, warn);
  if (outfit) {
    const { humanoid, notHumanoid, name, clips } = outfit.model;
    if (humanoid || outfit.moves.walk) return outfit;
    const outcome = clips.size > 0 ? "so it glides" : "so the built-in figure stands in for it";
    const message = `The avatar has no walk and cannot borrow one, ${outcome}. ${notHumanoid?.message}`;
    warn({ ...notHumanoid, file: name, message });
    if (clips.size > 0) return outfit;
  }
  return wardrobe.outfitFor({ clips: {} }, warn) ?? outfit;
}
