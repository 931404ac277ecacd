import type { Scene } from "@babylonjs/core/scene.js";
import { describeProblem, type Problem } from "../core/error";
import type { SceneData } from "../scene-file/schema";
import type { AvatarData } from "../scene-file/sections/visitor";
import type { FigureData } from "../scene-file/sections/figure";
import { Avatar } from "./avatar";
import { castCharacter, castCrowd, type Venue } from "./casting";
import type { Character } from "./character";
import { FigureBatch } from "./figure-batch";
import type { Warn } from "./model/figure-model";
import { Wardrobe, type CastAssets, type Outfit } from "./model/wardrobe";

export type CastData = Pick<SceneData, "avatar" | "characters" | "crowds"> &
  Partial<Pick<SceneData, "tours">>;

/** Everyone whom a scene file asks for, ready to move and to be drawn. */
export interface Company {
  avatar: Avatar | undefined;
  placed: Character[];
  /** The members of every crowd. */
  extras: Character[];
  /** What draws `placed` and `extras`. */
  batches: FigureBatch[];
  /** What was guessed or left out. The rest play on. */
  warnings: Problem[];
}

export function assemble(scene: Scene, data: CastData, assets: CastAssets, venue: Venue): Company {
  const wardrobe = assets.wardrobe ?? new Wardrobe(assets);
  const company: Company = { avatar: undefined, placed: [], extras: [], batches: [], warnings: [] };
  const { placed, extras, batches, warnings } = company;

  data.characters.forEach((entry, index) => {
    const warn = warnAbout(`characters[${index}]`, warnings);
    const outfit = dress(wardrobe, entry, warn);
    if (!outfit) return;
    const character = castCharacter(entry, outfit, venue, warn);
    placed.push(character);
    batches.push(new FigureBatch(entry.id, scene, outfit.model, [character.figure]));
  });
  data.crowds.forEach((entry, index) => {
    const warn = warnAbout(`crowds[${index}]`, warnings);
    const outfit = dress(wardrobe, entry, warn);
    if (!outfit) return;
    const { members, tints } = castCrowd(entry, outfit, venue, warn);
    const figures = members.map((member) => member.figure);
    extras.push(...members);
    batches.push(new FigureBatch(entry.id, scene, outfit.model, figures, tints));
  });

  const outfit = dressAvatar(wardrobe, data.avatar, warnAbout("avatar", warnings));
  company.avatar = outfit && new Avatar(scene, outfit, data.avatar.height, venue.ground);
  return company;
}

/** Places a warning at an entry of the scene file, unless it is about a file of its own. */
function warnAbout(entry: string, warnings: Problem[]): Warn {
  return ({ field, ...problem }) => {
    const placed = problem.file
      ? problem
      : { ...problem, field: [entry, field].filter(Boolean).join(".") };
    const isNew = warnings.every((old) => describeProblem(old) !== describeProblem(placed));
    if (isNew) warnings.push(placed);
  };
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
function dressAvatar(wardrobe: Wardrobe, entry: AvatarData, warn: Warn): Outfit | undefined {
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
