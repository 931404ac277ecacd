import { isSameData } from "../../core/same-data";
import type { SceneryData } from "../../scene-file/schema";
import { placingFields } from "../../scene-file/sections/placing";
import { placeCopies, type Copy } from "../../stage/scenery/placing/copies";
import type { Prop } from "../../stage/scenery/props/prop-batch";
import { pieceKey } from "../../stage/scenery/scenery";
import type { Gathered, SceneryFiles } from "../../stage/scenery/gather";
import type { ShownScenery } from "../parts/scenery";

type List = keyof SceneryData;
type Entry = SceneryData[List][number];

const LISTS: List[] = ["props", "trees", "sprites", "backdrops"];
/** A tree's `seed` also decides its shape. */
const PLACING_KEYS = Object.keys(placingFields).filter((key) => key !== "seed");

/** Keeps a visit's props, trees, sprites and backdrops in line with a scene that is being edited. */
export class SceneryFollower {
  /** The props that are shown, by id, each with its copies where they now are. */
  readonly props = new Map<string, Prop>();
  private readonly shown = new Map<string, { entry: Entry; copies?: Copy[] }>();
  private readonly started: Promise<void>;

  constructor(
    private readonly scenery: ShownScenery,
    built: SceneryData,
  ) {
    this.note(built, []);
    this.started = scenery.gathered.then((all) => this.note(built, all));
  }

  /**
   * Copies are moved at once. An entry that has changed in any other way is made again.
   * @param hasty Leaves that for a later call, as in the middle of a drag.
   */
  async follow(data: SceneryData, files: SceneryFiles, hasty: boolean): Promise<void> {
    const isShown = (list: List, entry: Entry): boolean =>
      isSameData(this.shown.get(keyOf(list, entry.id))?.entry, entry);
    const keys = new Set(LISTS.flatMap((list) => data[list].map(({ id }) => keyOf(list, id))));
    const gone = [...this.shown.keys()].filter((key) => !keys.has(key));
    const isCurrent = LISTS.every((list) => data[list].every((entry) => isShown(list, entry)));
    if (isCurrent && gone.length === 0) return;
    await this.started;

    const stale = <Item extends Entry>(list: List, entries: Item[]): Item[] =>
      entries.filter((entry) => !isShown(list, entry) && !this.move(list, entry));
    const regrows = stale("trees", data.trees).length > 0 || gone.some(isTree);
    const remade = {
      props: stale("props", data.props),
      trees: regrows ? data.trees : [],
      sprites: stale("sprites", data.sprites),
      backdrops: stale("backdrops", data.backdrops),
    };
    if (!hasty) await this.remake(remade, gone, files);
  }

  private async remake(remade: SceneryData, gone: string[], files: SceneryFiles): Promise<void> {
    const { pieces } = this.scenery;
    const gathered = await this.scenery.gather(remade, files);
    const keys = LISTS.flatMap((list) => remade[list].map(({ id }) => keyOf(list, id)));
    for (const key of [...gone, ...keys]) {
      const [list, id] = JSON.parse(key) as [List, string];
      pieces.remove(pieceKey(list, id));
      if (list === "props") this.props.delete(id);
      this.shown.delete(key);
    }
    this.note(remade, [gathered]);
    await pieces.add(gathered, this.scenery.signal);
  }

  /** False if more has changed than where its copies stand. */
  private move(list: List, entry: Entry): boolean {
    const shown = this.shown.get(keyOf(list, entry.id));
    if (!shown?.copies || !("scatter" in entry)) return false;
    if (!isSameData(withoutPlacing(shown.entry), withoutPlacing(entry))) return false;
    const copies = placeCopies(entry, this.scenery.ground);
    if (copies.length !== shown.copies.length) return false;
    shown.copies.forEach((copy, index) => Object.assign(copy, copies[index]));
    shown.entry = entry;
    this.scenery.pieces.moved(pieceKey(list, entry.id));
    return true;
  }

  private note(data: SceneryData, gathered: Gathered[]): void {
    const copies = new Map(gathered.flatMap(({ copiesOf }) => [...copiesOf]));
    for (const list of LISTS) {
      for (const entry of data[list]) {
        this.shown.set(keyOf(list, entry.id), { entry, copies: copies.get(entry) });
      }
    }
    for (const prop of gathered.flatMap(({ props }) => props)) this.props.set(prop.data.id, prop);
  }
}

function keyOf(list: List, id: string): string {
  return JSON.stringify([list, id]);
}

function isTree(key: string): boolean {
  return key.startsWith('["trees"');
}

function withoutPlacing(entry: Entry): unknown {
  return Object.entries(entry).filter(([key]) => !PLACING_KEYS.includes(key));
}
