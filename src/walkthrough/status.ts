import type { Problem } from "../core/error";
import { Store } from "../core/store";
import type { KioskStatus } from "../exhibit/kiosk/idle-cycle";
import type { ExhibitStatus } from "../exhibit/status";
import type { SkyConditions } from "../scene-file/sections/sky";
import type { VisitorStatus } from "./visitor-status";

/** The sky as it is, and what the author lets visitors change it to. */
export interface SkyStatus extends SkyConditions {
  times: SkyConditions["time"][];
  weathers: SkyConditions["weather"][];
}

/** All that an interface shows of a walkthrough. */
export interface Status extends VisitorStatus {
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
