import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { VisitorText } from "../scene-file/text";
import type { Words } from "../scene-file/words/en";
import type { PreferenceState, Settings } from "../walkthrough/preferences";
import type { Status } from "../walkthrough/status";
import type { VisitorActions } from "../walkthrough/visitor-actions";
import type { Session, SessionState } from "./session";

/** What every part of the interface is drawn from. */
export interface Hud {
  status: Status;
  preferences: PreferenceState;
  words: Words;
  /** An author's text in the visitor's language. */
  text: (text: VisitorText) => string;
  choose: (settings: Partial<Settings>) => void;
  actions: VisitorActions;
  session: Session;
  state: SessionState;
  /** It is the whole page, and not an element in someone else's. */
  isPage: boolean;
  /** Nothing may lead out of the page. */
  isKiosk: boolean;
}

export const HudContext = createContext<Hud | undefined>(undefined);

export function useHud(): Hud {
  return useContext(HudContext)!;
}
