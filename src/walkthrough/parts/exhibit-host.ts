import { CustomBlocks } from "../../exhibit/rules/custom-blocks";
import { PageSpeakers } from "../../exhibit/sound/page-speakers";
import { SceneHops } from "../../exhibit/rules/scene-hops";
import type { FileLocation } from "../../project/file-source";
import type { Preferences } from "../preferences";

/** What the exhibits of one walkthrough share, and what outlives each of its scenes. */
export interface ExhibitHost {
  blocks: CustomBlocks;
  speakers: PageSpeakers;
  hops: SceneHops;
  /** Loads another scene. A failure is shown on the page, and the running scene stays. */
  open(location: FileLocation): Promise<void>;
}

export function createExhibitHost(
  root: HTMLElement,
  preferences: Preferences,
  signal: AbortSignal,
  open: ExhibitHost["open"],
): ExhibitHost {
  const speakers = new PageSpeakers(root, signal);
  const followVolume = (): void => {
    const { volume, muted } = preferences.current;
    speakers.setVolume(muted ? 0 : volume);
  };
  followVolume();
  preferences.subscribe(followVolume);
  return { blocks: new CustomBlocks(), speakers, hops: new SceneHops(), open };
}
