import type { Problem } from "../core/error";
import { Store } from "../core/store";
import type { KioskStatus } from "../exhibit/kiosk/idle-cycle";
import type { ExhibitStatus } from "../exhibit/status";
import type { RoamStatus } from "../roam/roam";
import type { Shell } from "../scene-file/sections/interface";
import type { SkyConditions } from "../scene-file/sections/sky";
import type { VisitorText } from "../scene-file/text";
import type { Offer } from "./preferences";

/** Something that a visitor can choose from a list. */
interface Choice {
  id: string;
  title: VisitorText;
}

interface SceneStatus {
  title?: VisitorText;
  cameras: Choice[];
  offer: Offer;
  hasMap: boolean;
}

/** A movable effect. */
interface Movable extends Choice {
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

/** The sky as it is, and what the author lets visitors change it to. */
interface SkyStatus extends SkyConditions {
  times: SkyConditions["time"][];
  weathers: SkyConditions["weather"][];
}

/** All that an interface shows of a walkthrough. */
export interface Status {
  /** Present once a scene runs. */
  scene?: SceneStatus;
  movables: Movable[];
  tray?: TrayStatus;
  roam?: RoamStatus;
  /** True once the visitor has found out how to walk. */
  hasWalked?: boolean;
  /** Present while a scene loads. `fraction` runs from 0 to 1. */
  loading?: { fraction: number };
  sky?: SkyStatus;
  exhibit?: ExhibitStatus;
  /** Present on an unattended display. */
  kiosk?: KioskStatus;
  /** True from a lost context until the scene is back, or has been given up. */
  recovering?: boolean;
  /** True while files are held over the page. */
  dropping?: boolean;
  /** Why the last load failed, or what it had to leave out. */
  errors: readonly Problem[];
  warnings: readonly Problem[];
}

/** Holds the status, and tells listeners of each change. */
export class StatusStore extends Store<Status> {
  constructor() {
    super({ movables: [], errors: [], warnings: [] });
  }
}
