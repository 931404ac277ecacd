// The names that outside programs rely on for hotspots, tours, rules and sound.
import type { Vec3 } from "../core/geometry";
import type { BlockDefinition, BlockValues } from "../exhibit/rules/custom-blocks";
import type { VariableValue } from "../scene-file/blocks/block";

export type { BlockDefinition, VariableValue };

export interface ExhibitApi {
  hotspots: {
    /** As a visitor does: rules hear a click, and a tour waits until it is closed. */
    open(id: string): void;
    close(): void;
  };
  tours: {
    start(id: string): void;
    pause(): void;
    resume(): void;
    /** Heads for a stop of the running tour, counted from 0. */
    goTo(stop: number): void;
    end(): void;
  };
  rules: {
    /** Adds a block for this and every later scene. It can be called before `ready`. */
    define(name: string, definition: BlockDefinition): void;
    /** Sets off the rules that wait for a defined trigger, where their `with` agrees with `values`. */
    fire(name: string, values?: BlockValues): void;
    /** Rules hear of the change. Values are read from `state()`. */
    setVariable(id: string, value: VariableValue): void;
  };
  sounds: {
    /** One of the scene's sounds, or a built-in one. Default position: the sound's own. */
    play(id: string, position?: Vec3): void;
    stop(id: string): void;
  };
}

export interface ExhibitState {
  hotspots: {
    id: string;
    position: Vec3;
    open: boolean;
    /** Where its marker is, in CSS pixels; null when out of view, out of range or behind a wall. */
    screen: [number, number] | null;
  }[];
  tour: { id: string; stop: number; phase: "travelling" | "showing" | "paused" } | null;
  variables: Record<string, VariableValue>;
  /** What is playing. `gain` is before the visitor's volume; `pan` runs from −1, the left, to 1. */
  sounds: { id: string; gain: number; pan: number }[];
}
