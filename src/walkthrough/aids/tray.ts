import { STEPS_PER_SECOND } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import { Random } from "../../core/random";
import { levelDistance, raise } from "../../core/vector";
import type { CollisionWorld } from "../../navigation/collision-world";
import { launchSiteAhead, mostAhead, spotAhead } from "../../roam/placing";
import type { Roam } from "../../roam/roam";
import { nameInEveryLanguage } from "../../scene-file/languages";
import type { InterfaceData, Shell, TrayData } from "../../scene-file/sections/interface";
import type { VisitorText } from "../../scene-file/text";
import { OWN_PREFIX, type SceneEffects } from "../parts/effects";
import type { SceneReport } from "../scene-report";

interface TrayContext {
  /** Asked whenever it is needed, since an editor may change it. */
  settings: () => InterfaceData;
  world: CollisionWorld;
  roam: Roam;
  effects: SceneEffects;
  report: Pick<SceneReport, "update">;
}

const FIREWORKS = "fireworks";
const SHELL_PREFIX = "tray-shell.";
/** A shell's effect is ended this many steps after its launch, before it can send up a second. */
const FUSE_STEPS = 15;
/** Shells go up within this many degrees of straight ahead. */
const MOST_VEER = 14;

/** Places a visitor's own effects and launches their fireworks, within the author's limits. */
export class Tray {
  private readonly random = new Random("tray");
  private made = 0;
  private fuseSteps = FUSE_STEPS;
  private pauseSteps = 0;

  constructor(private readonly context: TrayContext) {
    context.effects.confine = (id, position) => !id.startsWith(OWN_PREFIX) || this.allows(position);
    this.report();
  }

  /** Puts one of the tray's effects down in view, and selects it. False if there is no place. */
  place(index: number): boolean {
    const { roam, effects } = this.context;
    const entry = this.limits.effects.at(index);
    if (!entry || effects.isFull) return false;
    const { height, ...settings } = entry;
    const movables = [...effects.placed.values()].filter(({ data }) => data.movable);
    const taken = movables.map(({ handle }) => handle.position);
    const spot = spotAhead(roam, taken, (each) => this.allows(each));
    if (!spot) return false;

    const id = this.newId(OWN_PREFIX);
    const position = raise(spot, height);
    effects.add({ ...settings, id, position, title: this.titleOf(entry), movable: true });
    for (const oldest of this.idsFrom(OWN_PREFIX).slice(0, -this.limits.most)) this.remove(oldest);
    roam.select(id);
    return true;
  }

  /** Sends one shell up. False if it is not on offer, is too soon, or has no sky to burst in. */
  launch(style: Shell): boolean {
    const { roam, world, effects } = this.context;
    const { from, size, pauseSeconds } = this.limits.fireworks;
    if (this.pauseSteps > 0 || effects.isFull || !this.shells.includes(style)) return false;
    const veer = this.random.between(-MOST_VEER, MOST_VEER);
    const position =
      from.length > 0 ? mostAhead(roam, from) : launchSiteAhead(roam, world, size, veer);
    if (!position) return false;

    effects.add({ id: this.newId(SHELL_PREFIX), effect: FIREWORKS, style, size, position });
    this.fuseSteps = FUSE_STEPS;
    this.pauseSteps = Math.round(pauseSeconds * STEPS_PER_SECOND);
    this.report();
    return true;
  }

  /** Takes away one of the visitor's own effects. The scene's stay. */
  remove(id: string): void {
    const { roam, effects } = this.context;
    if (!id.startsWith(OWN_PREFIX) || !effects.placed.has(id)) return;
    effects.remove(id);
    if (roam.status.selected === id) roam.select(undefined);
  }

  /** Undoes what the visitor did by hand. What rules have done stays. */
  putBack(): void {
    const { roam, effects } = this.context;
    roam.select(undefined);
    for (const id of this.idsFrom(OWN_PREFIX)) effects.remove(id);
    for (const { data, handle } of effects.placed.values()) {
      if (data.movable && !data.attach) handle.move(data.position, { teleport: true });
    }
  }

  step(): void {
    if (this.fuseSteps > 0 && --this.fuseSteps === 0) {
      const { placed } = this.context.effects;
      for (const id of this.idsFrom(SHELL_PREFIX)) placed.get(id)?.handle.finish();
    }
    if (this.pauseSteps > 0 && --this.pauseSteps === 0) this.report();
  }

  /** Ends the pause after a launch, and reports the tray afresh. */
  reset(): void {
    this.pauseSteps = 0;
    this.report();
  }

  private get limits(): TrayData {
    return this.context.settings().tray;
  }

  /** A scene may have fireworks of its own, without the built-in shells. */
  private get shells(): Shell[] {
    const known = this.context.effects.manager.library.stylesOf(FIREWORKS);
    return this.limits.fireworks.styles.filter((style) => known.includes(style));
  }

  private report(): void {
    const { effects: entries, most } = this.limits;
    const effects = entries.map((entry) => ({ effect: entry.effect, title: this.titleOf(entry) }));
    const canLaunch = this.pauseSteps === 0;
    this.context.report.update({ tray: { effects, most, shells: this.shells, canLaunch } });
  }

  private titleOf({ title, effect }: TrayData["effects"][number]): VisitorText {
    return title ?? nameInEveryLanguage(effect, this.context.settings().words);
  }

  private allows(position: Vec3): boolean {
    const { area } = this.limits;
    return !area || levelDistance(area.position, position) <= area.radius;
  }

  private idsFrom(prefix: string): string[] {
    return [...this.context.effects.placed.keys()].filter((id) => id.startsWith(prefix));
  }

  private newId(prefix: string): string {
    return this.context.effects.freeId(`${prefix}${++this.made}`);
  }
}
