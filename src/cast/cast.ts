import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { STEPS_PER_SECOND } from "../core/clock";
import { EmberwalkError, type Problem } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { suggestName } from "../core/suggest";
import { add, type Vector } from "../core/vector";
import type { NavMesh } from "../navigation/navmesh";
import { VISITOR_ID } from "../scene-file/sections/characters";
import { assemble, type CastData, type Company } from "./assemble";
import type { Avatar } from "./avatar";
import { Lead } from "./behaviour/lead";
import type { Body, Ground } from "./body";
import { walks } from "./casting";
import { EYE_LEVEL, type Character, type Subject } from "./character";
import { CROWD_BUDGET, PLACED_BUDGET, shareDetail } from "./detail";
import type { Figure } from "./figure";
import type { CastAssets } from "./model/wardrobe";
import { Traffic } from "./traffic";

interface CastOptions extends CastAssets {
  /** Where the visitor starts. */
  visitor: Body;
  /** What feet are planted on. Default: a level floor under each body. */
  ground?: Ground;
  /** Needed only where `needsNavMesh` says so. Default: characters walk in straight lines. */
  navMesh?: NavMesh;
  /** Where an effect is, for those who point at one. Default: there are none. */
  locateEffect?: (id: string) => Vec3 | undefined;
}

interface CharacterState {
  id: string;
  position: Vec3;
  clip: string | null;
}

const STEPS_BETWEEN_RANKINGS = 15;
const WATCH_SECONDS = 3;
/** A figure is pointed at in the chest, which is at this share of its height. */
const CHEST_LEVEL = 0.7;

/** Whether anyone in a scene has to find their way. */
export function needsNavMesh({ characters, crowds, tours = [] }: CastData): boolean {
  return crowds.length > 0 || characters.some(walks) || tours.some(({ guide }) => guide);
}

/** Runs every figure in a scene: the visitor's avatar, the placed characters and the crowds. */
export class Cast {
  readonly avatar: Avatar | undefined;
  readonly traffic: Traffic;
  /** What was guessed or left out. The rest of the cast plays on. */
  readonly warnings: Problem[];

  private readonly company: Company;
  private readonly characters: Map<string, Character>;
  private readonly visitorHeight: number;
  private visitor: Body;
  private eye: Vector;
  private spectacle: { position: Vec3; untilStep: number } | undefined;
  private steps = 0;

  constructor(
    scene: Scene,
    data: CastData,
    private readonly options: CastOptions,
  ) {
    const { ground, navMesh, visitor } = options;
    const headcount = data.crowds.reduce((sum, { count }) => sum + count, data.characters.length);
    this.traffic = new Traffic(needsNavMesh(data) ? navMesh?.createCrowd(headcount) : undefined);
    this.company = assemble(scene, data, options, { ground, navMesh, traffic: this.traffic });
    const { avatar, placed, extras, warnings } = this.company;
    this.avatar = avatar;
    this.warnings = warnings;
    this.characters = new Map([...placed, ...extras].map((each) => [each.id, each]));
    this.visitorHeight = data.avatar.height;
    this.visitor = visitor;
    this.eye = visitor.position;
    this.step(visitor);
    this.pose(1);
  }

  /** All that it draws. The meshes use their models' own materials. */
  get meshes(): Mesh[] {
    return [...this.company.batches, this.avatar].flatMap((drawer) => drawer?.meshes ?? []);
  }

  /**
   * One fixed step.
   * @param eye The camera's position, near which animation is most careful. Default: the visitor's.
   */
  step(visitor: Body, eye: Vector = visitor.position): void {
    const { spectacle, steps, company } = this;
    this.visitor = visitor;
    this.eye = eye;
    this.avatar?.step(visitor);
    if (steps % STEPS_BETWEEN_RANKINGS === 0) {
      shareDetail(company.placed, eye, PLACED_BUDGET);
      shareDetail(company.extras, eye, CROWD_BUDGET);
      this.traffic.noteBystanders(this.characters.values());
    }
    this.traffic.step(visitor);
    const around = {
      step: steps,
      ground: this.options.ground,
      visitor,
      visitorEyes: this.visitorEyes(),
      spectacle: spectacle && steps < spectacle.untilStep ? spectacle.position : undefined,
      locate: (subject: Subject) => this.locate(subject),
    };
    for (const character of this.characters.values()) character.step(around);
    this.steps++;
  }

  /** Readies the meshes for a frame, a fraction of the way from the step before to the latest. */
  pose(fraction: number): void {
    this.avatar?.pose(fraction);
    for (const batch of this.company.batches) batch.update(fraction, this.eye);
  }

  /** Draws everyone's eyes to a place for a few seconds, as a firework's burst does. */
  watch(position: Vec3): void {
    this.spectacle = { position, untilStep: this.steps + WATCH_SECONDS * STEPS_PER_SECOND };
  }

  /** @param id A character's, or "visitor" for the avatar. An unknown one is an error. */
  figureOf(id: string): Figure {
    const figure = id === VISITOR_ID ? this.avatar?.figure : this.characters.get(id)?.figure;
    return figure ?? this.characterOf(id).figure;
  }

  /** Has a character play a clip once. An unknown character or clip is an error. */
  play(id: string, clip: string): void {
    this.characterOf(id).play(clip);
  }

  /** Takes a character from whatever it is doing, to guide a tour. An unknown one is an error. */
  lead(id: string, navMesh: NavMesh): Lead {
    const character = this.characterOf(id);
    character.errand?.end();
    const pass = this.traffic.admit(character);
    const lead = new Lead(character.actor, character.figure.height, navMesh, pass);
    character.errand = lead;
    return lead;
  }

  /** Puts every guide back in its place at once. */
  recall(): void {
    for (const character of this.company.placed) character.recall();
  }

  /** Stands those who walk about, and a tour's guide, where they are in another cast. */
  takePlacesOf(other: Cast, guide?: string): void {
    for (const { id, mover, figure } of this.characters.values()) {
      const body = other.characters.get(id)?.mover.body;
      if (!body || !(mover.isInCrowd || id === guide)) continue;
      mover.place(body.position, body.heading);
      figure.reset();
    }
  }

  /** Where a character's feet are, and its height in metres. */
  extentOf(id: string): { position: Vec3; height: number } | undefined {
    const character = this.characters.get(id);
    return (
      character && { position: character.mover.body.position, height: character.figure.height }
    );
  }

  /**
   * Where a joint is in the world after the latest step. An unknown id or joint is an error.
   * @param role A VRM role, or a joint's own name.
   */
  joint(id: string, role: string): Vec3 {
    return this.figureOf(id).jointPosition(role);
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
    this.traffic.dispose();
    this.avatar?.dispose();
    for (const batch of this.company.batches.splice(0)) batch.dispose();
  }

  private characterOf(id: string): Character {
    const character = this.characters.get(id);
    if (character) return character;
    throw new EmberwalkError({
      message: `There is no character "${id}".`,
      hint: suggestName(id, [...(this.avatar ? [VISITOR_ID] : []), ...this.characters.keys()]),
    });
  }

  private visitorEyes(): Vector {
    const { position, smoothHeight = position[1] } = this.visitor;
    return [position[0], smoothHeight + this.visitorHeight * EYE_LEVEL, position[2]];
  }

  private locate(subject: Subject): Vector | undefined {
    if (typeof subject !== "string") return subject;
    const chest = (feet: Vector, height: number): Vector => add(feet, [0, height * CHEST_LEVEL, 0]);
    if (subject === VISITOR_ID) return chest(this.visitor.position, this.visitorHeight);
    const other = this.characters.get(subject);
    const effect = this.options.locateEffect?.(subject);
    return effect ?? (other && chest(other.mover.body.position, other.figure.height));
  }
}
