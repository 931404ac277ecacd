import type { Vec3 } from "../core/geometry";
import { Store } from "../core/store";
import { level, mix, scale, unit } from "../core/vector";
import { rightOf } from "../roam/pose";
import type { FieldPath } from "../scene-file/field-path";
import type { SpawnData } from "../scene-file/sections/visitor";
import type { Runner } from "../walkthrough/runner";
import { titleOf } from "./catalogue";
import { duplicateEntry, isEntry, removal } from "./commands/entries";
import { referencesTo } from "./commands/rename";
import { selectionAfter } from "./document/changed-entry";
import { isWithin, withValue } from "./document/json-edit";
import { anchorOf, pointsIn, tidyPoint, type PlacedPoint } from "./document/points";
import type { SceneDocument } from "./document/scene-document";
import { LiveScene, type Entrance } from "./live/live-scene";
import { EditCamera } from "./view/edit-camera";
import { spotAt, type Spot } from "./view/spot";
import type { Change } from "./view/transform";

export type Tool = "move" | "rotate" | "scale";

/** The next click in the view puts something somewhere. */
export interface Placing {
  /** Such as "Click where the fire is to stand". */
  prompt: string;
  place(spot: Spot): void;
  /** It goes on until it is ended, as when a route is drawn. */
  repeats?: boolean;
}

export interface EditorState {
  /** An entry, a tour's stop, or the first section of a page. */
  selection?: FieldPath;
  /** Which of the selection's points has the gizmo. Default: its anchor. */
  point?: FieldPath;
  tool: Tool;
  snapsToSurfaces: boolean;
  showsWalkable: boolean;
  showsMarkers: boolean;
  workspace: "scene" | "rules" | "effects";
  sidebar: "hierarchy" | "palette";
  visiting: boolean;
  placing?: Placing;
  /** Languages that the author has asked for, and may not have written in yet. */
  languages: string[];
  /** A passing message. It is another object each time. */
  notice?: { text: string };
}

const DUPLICATE_SHIFT_METRES = 0.75;
/** The plan shows all of a model that is smaller than this, and else the part that is in view. */
const WHOLE_PLAN_METRES = 40;
/** The box round most of a model's detail leaves out its bare edges. */
const PLAN_MARGIN = 1.35;

/** One project in the editor: its document, what is selected, the view and the running scene. */
export class Editor extends Store<EditorState> {
  readonly camera = new EditCamera();
  readonly live: LiveScene;

  constructor(
    readonly document: SceneDocument,
    readonly runner: Runner,
    signal: AbortSignal,
  ) {
    super({
      selection: ["environment"],
      tool: "move",
      snapsToSurfaces: true,
      showsWalkable: false,
      showsMarkers: true,
      workspace: "scene",
      sidebar: "hierarchy",
      visiting: false,
      languages: [],
    });
    this.live = new LiveScene(runner, document, this.camera, signal);
    this.subscribe(({ workspace, showsWalkable, visiting }) => {
      runner.paused = workspace === "effects";
      this.live.show({ walkable: showsWalkable && !visiting, isCovered: runner.paused });
    });
    runner.paused = false;
  }

  /** The point that the gizmo is on. */
  get activePoint(): PlacedPoint | undefined {
    const { selection, point } = this.current;
    const { data } = this.document;
    if (!selection) return undefined;
    const chosen = point && isWithin(point, selection) ? pointsIn(data, point).at(0) : undefined;
    const start = selection[0] === "spawn" ? this.automaticStart : undefined;
    return chosen ?? anchorOf(start ? { spawn: start } : data, selection);
  }

  /** Where the visitor starts, as a scene would write it, if the scene does not say. */
  get automaticStart(): SpawnData | undefined {
    const spawn = this.live.view?.visit.parts.site.spawn;
    if (!spawn || this.document.get(["spawn"])) return undefined;
    return { position: tidyPoint(spawn.position), heading: Math.round(spawn.heading) };
  }

  select(selection: FieldPath | undefined, point?: FieldPath): void {
    this.document.finish();
    this.update({ selection, point });
  }

  say(text: string): void {
    this.update({ notice: { text } });
  }

  undo(): void {
    const label = this.document.undoLabel;
    if (label) this.travel(`Undid: ${label}`, () => this.document.undo());
  }

  redo(): void {
    const label = this.document.redoLabel;
    if (label) this.travel(`Redid: ${label}`, () => this.document.redo());
  }

  duplicate(entry = this.current.selection): void {
    if (!entry || !isEntry(entry)) return;
    const shift = scale(unit(level(rightOf(this.camera.pose))), DUPLICATE_SHIFT_METRES);
    this.select(duplicateEntry(this.document, entry, shift));
  }

  /** @param entry Default: the selected point, if it is one of a list such as a route; or else the selection. */
  remove(entry?: FieldPath): void {
    const { selection, point } = entry ? { selection: entry, point: undefined } : this.current;
    const { document } = this;
    if (point && typeof point.at(-1) === "number") {
      document.apply(removal(point, "a point"));
      return this.select(selection);
    }
    if (!selection || !(isEntry(selection) || selection[0] === "spawn")) return;
    const name = selection[0] === "spawn" ? "the start" : titleOf(document.data, selection);
    const uses = referencesTo(document.data, selection).length;
    document.apply(removal(selection, name));
    this.select(selection.length > 2 ? selection.slice(0, 2) : undefined);
    if (uses > 0) this.say(`Deleted ${name}, which is still named elsewhere. See the problems.`);
  }

  /** Brings the selection into view or, with none, the whole model. */
  frameSelection(): void {
    const point = this.activePoint?.point ?? this.pointsOfSelection().at(0)?.point;
    const { view, cast } = this.live;
    if (point) this.camera.approach(point, cast);
    else if (view) this.camera.survey(view.visit.parts.site.focus);
  }

  togglePlan(): void {
    const { view, screen, cast } = this.live;
    const box = view?.visit.parts.site.focus;
    const side = box ? Math.max(box.max[0] - box.min[0], box.max[2] - box.min[2]) : Infinity;
    const halfHeight = PLAN_MARGIN * (side / 2) * Math.max(screen.height / screen.width, 1);
    const whole =
      box && side < WHOLE_PLAN_METRES
        ? { centre: mix(box.min, box.max, 1 / 2), halfHeight }
        : undefined;
    this.camera.togglePlan(this.spotAhead().floor, cast, whole);
  }

  /** Makes the change of a handle. A start that was automatic keeps the way that it faced. */
  setPlacing({ path, value }: Change, label: string, ongoing: boolean): void {
    const start = path[0] === "spawn" ? this.automaticStart : undefined;
    const edit = (data: unknown): unknown =>
      withValue(start ? withValue(data, ["spawn"], start) : data, path, value);
    this.document.apply({ label, ongoing, edit });
  }

  pointsOfSelection(): PlacedPoint[] {
    const { selection } = this.current;
    return selection ? pointsIn(this.document.data, selection) : [];
  }

  /** The surface a little below the middle of the view, where a new thing is well seen. */
  spotAhead(): Spot {
    const view = this.live.screen;
    return spotAt(view, [view.width / 2, view.height * 0.6], this.live.surfaces);
  }

  /** Opens the effect designer: on a definition or a placed effect, or else on its gallery. */
  design(selection: FieldPath | undefined): void {
    this.update({ selection, workspace: "effects", placing: undefined });
  }

  arm(placing: Placing | undefined): void {
    const workspace = this.current.workspace === "effects" ? "scene" : this.current.workspace;
    if (this.current.visiting) this.edit();
    this.update({ placing, workspace });
  }

  place(spot: Spot): void {
    const { placing } = this.current;
    if (placing && !placing.repeats) this.update({ placing: undefined });
    placing?.place(spot);
  }

  visit(entrance: Entrance = {}): void {
    const workspace = this.current.workspace === "effects" ? "scene" : this.current.workspace;
    this.document.finish();
    this.update({ visiting: true, placing: undefined, workspace });
    this.live.setMode(entrance);
  }

  /** Starts a visit on the floor beneath the editing camera. */
  visitFromHere(): void {
    const position: Vec3 = this.camera.pose.position;
    this.visit({ place: { position, heading: this.camera.heading } });
  }

  edit(): void {
    this.update({ visiting: false });
    this.live.setMode(undefined);
  }

  private travel(notice: string, step: () => void): void {
    const before = this.document.data;
    step();
    const { selection, point } = this.current;
    const next = selectionAfter(before, this.document.data, selection);
    const stays = next && selection && isWithin(selection, next) && this.document.get(selection);
    this.update({ selection: stays ? selection : next, point, notice: { text: notice } });
  }
}
