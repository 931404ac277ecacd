/** What an interface shows of hotspots, tours and captions, and what it may ask of them. */
import type { Vec3 } from "../core/geometry";
import type { VisitorText } from "../scene-file/text";

export type HotspotKind = "text" | "image" | "audio" | "video";

/** A hotspot, for the list of exhibits and the map. */
export interface HotspotEntry {
  id: string;
  title: VisitorText;
  position: Vec3;
  /** The richest thing that it holds. */
  kind: HotspotKind;
  text?: VisitorText;
}

/** A picture, recording or film, in the visitor's language. */
export type MediaStatus =
  | { state: "loading" }
  | { state: "ready"; url: string }
  /** `file` is the path as the author wrote it. The cause is among the walkthrough's warnings. */
  | { state: "missing"; file: string };

export interface OpenHotspot extends HotspotEntry {
  image?: MediaStatus;
  imageText?: VisitorText;
  audio?: MediaStatus;
  video?: MediaStatus;
  transcript?: VisitorText;
  /** Always an http or https address. */
  link?: string;
}

/** A tour that visitors are offered. */
export interface TourEntry {
  id: string;
  title: VisitorText;
  stops: number;
  /** A character leads it on foot. */
  led: boolean;
}

export interface TourStatus extends TourEntry {
  /** The stop that it is at or making for, counted from 0. */
  stop: number;
  stopTitle?: VisitorText;
  /** Present once it has arrived. */
  caption?: VisitorText;
  /** "paused" is also what an interruption leaves it in: offer to resume it, or to end it. */
  phase: "travelling" | "showing" | "paused";
  /** It is an idle kiosk's loop: show its captions, but no controls. */
  attract: boolean;
}

/** A passing line of text. */
export interface Caption {
  text: VisitorText;
  /** It stands for a sound, so only those who have captions on are shown it. */
  ofSound: boolean;
}

export interface ExhibitStatus {
  hotspots: HotspotEntry[];
  tours: TourEntry[];
  hotspot?: OpenHotspot;
  tour?: TourStatus;
  caption?: Caption;
  /** The pointer is over something that a click would open or set off. */
  pointing: boolean;
}

export interface ExhibitActions {
  /** As a visitor does: rules hear a click, and a tour waits until it is closed. */
  openHotspot(id: string): void;
  closeHotspot(): void;
  /** Whether the open hotspot's recording or film is playing. Other sounds make way for it. */
  setMediaPlaying(playing: boolean): void;
  /** The browser could not show or play the open hotspot's file. */
  mediaFailed(kind: Exclude<HotspotKind, "text">): void;

  startTour(id: string): void;
  pauseTour(): void;
  resumeTour(): void;
  /** Counted from 0. Past the last stop, the tour ends. */
  goToStop(index: number): void;
  endTour(): void;
}
