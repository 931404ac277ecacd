import { Material } from "@babylonjs/core/Materials/material.js";
import type { Vec3 } from "../../../core/geometry";
import type { PropData } from "../../../scene-file/sections/scenery";
import { joinShapes, type Shape } from "../../models/shape";
import { CopyList, CopyMesh } from "../form/copy-mesh";
import { Impostor } from "../impostors/impostor";
import { VIEW_COUNT } from "../impostors/views";
import { pointOn, type Copy } from "../placing/copies";
import type { Piece, Setting } from "../setting";
import { Detail } from "../detail";
import { girthOf, type Girth } from "../girth";
import type { PropForm } from "./prop-form";
import type { PropModel } from "./prop-model";

/** A prop with its models read and its copies placed. */
export interface Prop {
  data: PropData;
  /** The full model, and then the simpler ones, each with the distance from which it is shown. */
  levels: { model: PropModel; distance: number }[];
  copies: Copy[];
}

/** At this many times its own width, a copy fills about 120 pixels of a picture 720 high. */
const FAR_PER_DIAMETER = 6;
const LEAST_FAR_METRES = 25;
/** A last simpler model is shown up to at least this many times its own distance. */
const FAR_PER_LAST_LEVEL = 1.5;
const REACH = { low: 0.7, medium: 1, high: 1.25 };
/** Room for swaying, when a copy is tested against the view. */
const MARGIN = 1.15;

/** Draws all the copies of one prop, each at the level of detail that its distance calls for. */
export class PropBatch implements Piece {
  private readonly girth: Girth;
  private readonly starts: number[];
  /** One for each level. A prop that is hidden when far has none for its last. */
  private readonly lists: CopyList[];
  private readonly impostor?: Impostor;
  private readonly placed: { copy: Copy; centre: Vec3; detail: Detail }[];

  constructor(
    private readonly setting: Setting,
    private readonly prop: Prop,
    form: PropForm,
  ) {
    const { data, copies } = prop;
    this.girth = girthOf(joinShapes(prop.levels[0].model.parts, ["position"]).columns.position);
    const far = data.far === "model" ? Infinity : farDistanceOf(prop, this.girth);
    const levels = prop.levels.filter(({ distance }, level) => level === 0 || distance < far);
    const reach = REACH[setting.stage.quality.name];
    this.starts = [...levels.map(({ distance }) => distance), far].map((start) => start * reach);
    this.lists = levels.map(({ model }) => this.createLevel(model, form));
    if (data.far === "impostor" || data.far === "billboard") {
      const source = { meshes: this.lists[0].meshes, form, girth: this.girth };
      this.impostor = new Impostor(setting, prop, source, far * reach);
      this.lists.push(this.impostor.list);
    }
    this.placed = copies.map((copy) => ({
      copy,
      centre: pointOn(copy, this.girth.centre),
      detail: new Detail(),
    }));
  }

  update(): void {
    const { sight } = this.setting;
    for (const list of this.lists) list.clear();
    for (const { copy, centre, detail } of this.placed) {
      detail.update(sight.distanceTo(centre) / copy.size, this.starts, sight.seconds);
      const radius = this.girth.radius * copy.size * MARGIN;
      const audience = sight.audienceOf(centre, radius, this.prop.data.shadow);
      if (!audience) continue;
      this.lists[detail.level]?.add(audience, copy, detail.fade);
      if (detail.fade < 1) this.lists[detail.previous]?.add(audience, copy, detail.fade - 1);
    }
    for (const list of this.lists) list.upload();
    this.impostor?.update();
  }

  moved(): void {
    for (const each of this.placed) each.centre = pointOn(each.copy, this.girth.centre);
  }

  private createLevel({ parts }: PropModel, form: PropForm): CopyList {
    const { data, copies } = this.prop;
    const list = new CopyList(this.setting, Math.max(copies.length, VIEW_COUNT));
    for (const part of parts) {
      const mesh = new CopyMesh(`prop ${data.id}`, part, list);
      mesh.hasVertexAlpha = isSeeThrough(part);
      mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
      this.setting.add(mesh, part.material, form, data.shadow);
    }
    return list;
  }
}

/** Whether any of a shape's vertex colours is less than opaque. */
function isSeeThrough({ columns }: Shape): boolean {
  return "color" in columns && columns.color.some((value, index) => index % 4 === 3 && value < 1);
}

function farDistanceOf({ data, levels }: Prop, { radius }: Girth): number {
  const lastLevel = levels[levels.length - 1].distance;
  return (
    data.farDistance ??
    Math.max(2 * radius * FAR_PER_DIAMETER, LEAST_FAR_METRES, lastLevel * FAR_PER_LAST_LEVEL)
  );
}
