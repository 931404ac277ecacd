/** What an interface shows of the visitor, and of what they can handle. */
import type { RoamStatus } from "../roam/roam";
import type { Shell } from "../scene-file/sections/interface";
import type { VisitorText } from "../scene-file/text";
import type { Offer } from "./preferences";

/** Something that a visitor can choose from a list. */
export interface Choice<Id extends string = string> {
  id: Id;
  title: VisitorText;
}

export interface SceneStatus {
  title?: VisitorText;
  cameras: Choice[];
  offer: Offer;
  hasMap: boolean;
}

/** A movable effect. */
export interface Movable extends Choice {
  /** The name of its definition. */
  effect: string;
  /** A visitor placed it, and may take it away. */
  isOwn: boolean;
}

export interface TrayStatus {
  effects: { effect: string; title: VisitorText }[];
  /** How many of the visitor's own may stand at once. */
  most: number;
  shells: readonly Shell[];
  /** False during the pause after a launch. */
  canLaunch: boolean;
}

export interface VisitorStatus {
  /** Present once a scene runs. */
  scene?: SceneStatus;
  movables: Movable[];
  tray?: TrayStatus;
  roam?: RoamStatus;
  /** True once the visitor has found out how to walk. */
  hasWalked?: boolean;
}
