import { Store } from "../core/store";
import { BUILT_IN_LANGUAGES, chooseLanguage, wordsIn } from "../scene-file/languages";
import type { InterfaceData } from "../scene-file/sections/interface";
import { pickText, type VisitorText } from "../scene-file/text";
import type { Words } from "../scene-file/words/en";

/** What a visitor can set. */
export interface Settings {
  /** The tag of one of the languages on offer. */
  language: string;
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  captions: boolean;
  reducedMotion: boolean;
  /** Whether the on-screen stick is shown. */
  stick: boolean;
  /** Whether a click in the scene takes the mouse, which then looks around with no button held. */
  pointerLock: boolean;
}

export interface PreferenceState extends Settings {
  languages: readonly string[];
  /** The interface's words in `language`. */
  words: Words;
  /** Counts resets. The interface starts afresh for each visitor. */
  visitor: number;
}

/** What a scene says of the interface. */
export interface Offer extends Pick<InterfaceData, "words" | "stick"> {
  languages: readonly string[];
}

/** What the device says of its user. */
interface DeviceSettings {
  /** Language tags, the most wanted first. */
  languages: readonly string[];
  reducedMotion: boolean;
}

const USUAL_VOLUME = 0.8;

/** The visitor's settings, which outlive scenes: their own choices, over the scene's and the device's. */
export class Preferences {
  private chosen: Partial<Settings> = {};
  private offered: Offer = { languages: BUILT_IN_LANGUAGES, words: {}, stick: false };
  private visitor = 0;
  private readonly store: Store<PreferenceState>;

  constructor(private device: DeviceSettings) {
    this.store = new Store(this.settle());
  }

  get current(): PreferenceState {
    return this.store.current;
  }

  /** An author's text in the visitor's language. */
  text(text: VisitorText): string {
    return pickText(text, this.current.language);
  }

  choose(change: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...change };
    this.store.update(this.settle());
  }

  /** Takes on the languages and words of a scene that has started. */
  offer(offer: Offer): void {
    if (offer === this.offered) return;
    this.offered = offer;
    this.store.update(this.settle());
  }

  setDevice(change: Partial<DeviceSettings>): void {
    this.device = { ...this.device, ...change };
    this.store.update(this.settle());
  }

  /** Forgets every choice, for the next visitor. Open panels close. */
  reset(): void {
    this.chosen = {};
    this.visitor++;
    this.store.update(this.settle());
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (state: PreferenceState) => void): () => void {
    return this.store.subscribe(listener);
  }

  private settle(): PreferenceState {
    const { chosen, offered, device, visitor } = this;
    const wanted = chosen.language ? [chosen.language, ...device.languages] : device.languages;
    const language = chooseLanguage(offered.languages, wanted);
    return {
      volume: USUAL_VOLUME,
      muted: false,
      captions: true,
      reducedMotion: device.reducedMotion,
      stick: offered.stick,
      pointerLock: false,
      ...chosen,
      language,
      languages: offered.languages,
      words: wordsIn(language, offered.words),
      visitor,
    };
  }
}

/**
 * Preferences that start from the browser's, and follow its wish for reduced motion.
 * @param lang A language tag that comes before the browser's own.
 */
export function browserPreferences(lang: string | undefined, signal: AbortSignal): Preferences {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const languages = lang ? [lang] : navigator.languages;
  const preferences = new Preferences({ languages, reducedMotion: motion.matches });
  const follow = (): void => preferences.setDevice({ reducedMotion: motion.matches });
  motion.addEventListener("change", follow, { signal });
  return preferences;
}
