/** All that can be added to a scene, and what each starts as. */
import { directionToHeading, type Vec3 } from "../../core/geometry";
import { addScaled, raise } from "../../core/vector";
import { isWalkable } from "../../navigation/body";
import type { FieldPath } from "../../scene-file/field-path";
import type { AssetKind } from "../../scene-file/fields";
import { humanise } from "../../ui/form/wording";
import { addEntry, type Entry } from "../commands/entries";
import { itemsAt, withValue } from "../document/json-edit";
import { tidyPoint } from "../document/points";
import type { Editor } from "../editor";
import { chooseFile, stemOf } from "../files";
import { facingAuthor, floatingAt, type Spot } from "../view/spot";
import { addCameraHere, addTour } from "./views";

export interface PaletteItem {
  label: string;
  help: string;
  /** The section of the scene that it goes into. */
  list: string;
  /** The kind of file that it is made from, which is asked for first. */
  file?: AssetKind;
  /** Its fields, for a thing that is put somewhere. */
  at?: (spot: Spot, file: string) => Record<string, unknown>;
  /** Adds a thing that has no place. */
  add?: (editor: Editor, file: string) => void;
}

/** How far above a floor things float, in metres. */
const HEIGHTS = { hotspot: 1.4, lamp: 2, spot: 3, glow: 1.2, sound: 1, water: 0.1 };

const PICTURE_GAP_METRES = 0.02;

const onFloor = ({ floor }: Spot): Vec3 => tidyPoint(floor);
const aloft = (spot: Spot, height: number): Vec3 => tidyPoint(floatingAt(spot, height));
const facing = (spot: Spot): Record<string, unknown> => ({
  position: onFloor(spot),
  heading: facingAuthor(spot),
});

export const PALETTE: Record<string, PaletteItem[]> = {
  Story: [
    {
      label: "Camera",
      list: "cameras",
      help: "A view for visitors and tours, from where you look now.",
      add: addCameraHere,
    },
    {
      label: "Hotspot",
      list: "hotspots",
      help: "A marker that opens text, a picture, a recording or a film.",
      at: (spot) => ({ position: aloft(spot, HEIGHTS.hotspot) }),
    },
    {
      label: "Tour",
      list: "tours",
      help: "A guided tour. It starts with a stop at each camera.",
      add: addTour,
    },
    {
      label: "Sound",
      list: "sounds",
      help: "A recording that is heard round a place.",
      file: "audio",
      at: (spot, file) => ({
        file,
        position: aloft(spot, HEIGHTS.sound),
        loop: true,
        autostart: true,
      }),
    },
  ],
  People: [
    {
      label: "Start",
      list: "spawn",
      help: "Where visitors come in, facing the way that you look.",
      at: (spot) => ({ position: onFloor(spot), heading: Math.round(spot.heading) }),
    },
    {
      label: "Character",
      list: "characters",
      help: "The built-in figure. It can stand, greet or walk a route.",
      at: facing,
    },
    {
      label: "Figure",
      list: "characters",
      help: "A character from a rigged GLB or glTF file.",
      file: "figure",
      at: (spot, model) => ({ model, ...facing(spot) }),
    },
    {
      label: "Crowd",
      list: "crowds",
      help: "Many figures who wander about.",
      at: (spot) => ({ count: 6, position: onFloor(spot), radius: 4 }),
    },
  ],
  Scenery: [
    {
      label: "Prop",
      list: "props",
      help: "A model from a GLB, glTF or OBJ file.",
      file: "prop",
      at: (spot, model) => ({ model, position: onFloor(spot) }),
    },
    {
      label: "Sprite",
      list: "sprites",
      help: "A picture that stands in the scene, or hangs on a wall.",
      file: "picture",
      at: (spot, image) => ({ image, ...spriteAt(spot) }),
    },
    {
      label: "Tree",
      list: "trees",
      help: "A tree that is grown from a few settings.",
      at: (spot) => ({ position: onFloor(spot) }),
    },
    {
      label: "Water",
      list: "water",
      help: "A level pool that reflects the scene.",
      at: (spot) => ({ position: tidyPoint(raise(spot.floor, HEIGHTS.water)), size: [3, 3] }),
    },
    {
      label: "Lamp",
      list: "lights",
      help: "A light that shines all round.",
      at: (spot) => ({ position: aloft(spot, HEIGHTS.lamp) }),
    },
    {
      label: "Spotlight",
      list: "lights",
      help: "A light that shines one way.",
      at: (spot) => ({ position: aloft(spot, HEIGHTS.spot), direction: [0, -1, 0], intensity: 30 }),
    },
    {
      label: "Backdrop",
      list: "backdrops",
      help: "A picture that curves round the scene, far away.",
      file: "picture",
      add: (editor, image) =>
        addNow(editor, "backdrops", { id: stemOf(image), image, distance: 120, height: 50 }),
    },
  ],
  Behaviour: [
    {
      label: "Zone",
      list: "zones",
      help: "An invisible space that rules watch.",
      at: (spot) => ({ position: onFloor(spot) }),
    },
    {
      label: "Variable",
      list: "variables",
      help: "A value that rules set and test.",
      add: (editor) => addNow(editor, "variables", { id: "Count" }),
    },
    {
      label: "Rule",
      list: "rules",
      help: "What happens, and when. Opens the rule diagram.",
      add: (editor) => editor.update({ workspace: "rules" }),
    },
  ],
};

export function effectItem(effect: string, help = ""): PaletteItem {
  const position = (spot: Spot): Vec3 =>
    effect === "light" ? aloft(spot, HEIGHTS.glow) : onFloor(spot);
  return {
    label: humanise(effect),
    list: "effects",
    help,
    at: (spot) => ({ effect, position: position(spot) }),
  };
}

/** Asks for an item's file if it needs one, and then adds it or waits for a click on its place. */
export async function startAdding(
  editor: Editor,
  item: PaletteItem,
  given?: string,
): Promise<void> {
  const file = given ?? (item.file ? await chooseFile(editor.document, item.file) : "");
  if (file === undefined) return;
  const { at, list, label } = item;
  if (!at) return item.add?.(editor, file);
  const id = file ? stemOf(file) : label;
  const place = (spot: Spot): void => {
    if (list !== "spawn") return addNow(editor, list, { id, ...at(spot, file) });
    editor.document.set([list], at(spot, file), { label: "Place the start" });
    editor.select([list]);
  };
  editor.arm({ prompt: `Click in the scene to place “${id}”`, place });
}

/** Each click adds a point to a list of them, such as a route. */
export function startDrawing(
  editor: Editor,
  list: FieldPath,
  prepare = (data: unknown): unknown => data,
): void {
  const place = (spot: Spot): void => {
    const point = list.includes("via") ? aloft(spot, HEIGHTS.lamp) : onFloor(spot);
    const edit = (before: unknown): unknown => {
      const data = prepare(before);
      return withValue(data, [...list, itemsAt(data, list).length], point);
    };
    editor.document.apply({ label: "Add a point", edit });
  };
  editor.arm({ prompt: "Click in the scene to add each point", place, repeats: true });
}

function addNow(editor: Editor, list: string, entry: Entry): void {
  editor.select(addEntry(editor.document, list, entry));
}

/** On a wall it hangs flat, as a painting does. */
function spriteAt(spot: Spot): Record<string, unknown> {
  const [x, , z] = spot.normal;
  if (!spot.hit || isWalkable(spot.normal)) return { position: onFloor(spot) };
  const position = tidyPoint(addScaled(spot.point, spot.normal, PICTURE_GAP_METRES));
  return { position, pivot: 0, billboard: "fixed", heading: Math.round(directionToHeading(x, z)) };
}
