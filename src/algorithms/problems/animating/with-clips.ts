import type { Clip } from "../../../rig/clip";
import type { Character } from "../../character";

/** The character with more clips, which replace any of the same name. They come last. */
export function withClips(character: Character, added: readonly Clip[]): Character {
  const kept = character.clips.filter((clip) => !added.some(({ name }) => name === clip.name));
  return { ...character, clips: [...kept, ...added] };
}

/** The one clip at this index or, with none, all of them. */
export function chosenClips({ clips }: Character, index: number | undefined): Clip[] {
  return index === undefined ? clips : [clips[index]];
}
