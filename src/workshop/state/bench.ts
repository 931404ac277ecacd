import type { Character } from "../../algorithms/character";
import { poseAt } from "../../algorithms/frames";
import { EmberwalkError, messageOf } from "../../core/error";
import { Store } from "../../core/store";
import { loopTime, type Clip } from "../../rig/clip";
import type { Pose } from "../../rig/pose";
import type { Answers, Perform, Requests, TaskName } from "../worker/protocol";
import { activeItem, initialState, type Item, type State, type Step, type Work } from "./state";

/** Each step may hold a whole character. */
const MOST_STEPS = 50;

/** Asks the worker for one thing, as part of a job. */
export type Ask = <Name extends TaskName>(
  name: Name,
  request: Requests[Name],
  label: string,
) => Promise<Answers[Name]>;

/** All that the workshop holds, with its history and the one job that may be under way. */
export class Bench extends Store<State> {
  /** Apart from the rest, since it changes with every frame. */
  readonly playhead = new Store({ seconds: 0, isPlaying: false });
  private running?: AbortController;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly perform: Perform) {
    super(initialState());
  }

  get active(): Item | undefined {
    return activeItem(this.current);
  }

  get clip(): Clip | undefined {
    const { clip } = this.current;
    return clip === undefined ? undefined : this.active?.character.clips.at(clip);
  }

  /** The active character's pose as it is shown. */
  get pose(): Pose | undefined {
    const skeleton = this.active?.character.skeleton;
    return (
      this.current.pose ?? (skeleton && poseAt(skeleton, this.clip, this.playhead.current.seconds))
    );
  }

  /** Changes the work in a way that can be undone. */
  edit(label: string, change: Partial<Work>): void {
    const past = [...this.current.past, this.stepNow(label)].slice(-MOST_STEPS);
    this.changeWork({ ...change, past, future: [] });
  }

  /** Puts a new character in an item's place, and shows it. */
  replace(id: number, character: Character, label: string, clip?: number): void {
    const items = this.current.items.map((item) =>
      item.id === id ? { ...item, character, isEdited: true } : item,
    );
    this.edit(label, { items, activeId: id, clip, pose: undefined });
    this.playhead.update({ seconds: 0, isPlaying: Boolean(this.clip?.duration) });
  }

  activate(activeId: number): void {
    if (activeId === this.current.activeId) return;
    this.leavePose({ activeId, clip: undefined });
  }

  chooseClip(clip: number | undefined): void {
    this.leavePose({ clip });
    this.playhead.update({ seconds: 0, isPlaying: Boolean(this.clip?.duration) });
  }

  seek(seconds: number, isPlaying = false): void {
    if (this.current.pose) this.leavePose({});
    this.playhead.update({ seconds, isPlaying });
  }

  togglePlay(): void {
    const { seconds, isPlaying } = this.playhead.current;
    if (this.clip) this.seek(seconds, !isPlaying);
    else if (this.active?.character.clips.length) this.chooseClip(0);
  }

  advance(seconds: number): void {
    const { clip, playhead } = this;
    if (!playhead.current.isPlaying) return;
    if (!clip || this.current.pose) playhead.update({ isPlaying: false });
    else playhead.update({ seconds: loopTime(clip, playhead.current.seconds + seconds) });
  }

  undo(): void {
    const { past, future } = this.current;
    const step = past.at(-1);
    if (!step) return;
    this.cancel();
    const undone = [this.stepNow(step.label), ...future];
    this.changeWork({ ...step.work, past: past.slice(0, -1), future: undone });
  }

  redo(): void {
    const { past, future } = this.current;
    const step = future.at(0);
    if (!step) return;
    this.cancel();
    const done = [...past, this.stepNow(step.label)];
    this.changeWork({ ...step.work, past: done, future: future.slice(1) });
  }

  /**
   * Does some work once that before it has ended. A failure is shown as a notice.
   * @returns Undefined if it failed or was cancelled.
   */
  job<Value>(work: (ask: Ask) => Promise<Value>): Promise<Value | undefined> {
    const done = this.queue.then(() => this.attempt(work));
    this.queue = done;
    return done;
  }

  cancel(): void {
    this.running?.abort();
  }

  private async attempt<Value>(work: (ask: Ask) => Promise<Value>): Promise<Value | undefined> {
    this.running = new AbortController();
    const { signal } = this.running;
    const ask: Ask = async (name, request, label) => {
      this.update({ job: { label } });
      const onProgress = (fraction: number): void => this.update({ job: { label, fraction } });
      const answer = await this.perform(name, request, { signal, onProgress });
      signal.throwIfAborted();
      return answer;
    };
    this.update({ notice: undefined });
    try {
      return await work(ask);
    } catch (error) {
      const isOurs = error instanceof EmberwalkError;
      const problems = isOurs ? error.problems : [{ message: messageOf(error) }];
      if (!signal.aborted) this.update({ notice: { kind: "error", problems } });
      return undefined;
    } finally {
      this.running = undefined;
      this.update({ job: undefined });
    }
  }

  private leavePose(change: Partial<Work>): void {
    if (this.current.pose) this.edit("leaving the pose", { ...change, pose: undefined });
    else this.changeWork(change);
  }

  private stepNow(label: string): Step {
    const { items, activeId, clip, pose } = this.current;
    return { label, work: { items, activeId, clip, pose } };
  }

  /** Joints and vertices that were chosen by number mean nothing on another character. */
  private changeWork(change: Partial<State>): void {
    const next = { ...this.current, ...change };
    const [before, after] = [this.active?.character, activeItem(next)?.character];
    if (before === after) return this.update(change);

    const isSameRig = before?.skeleton?.names.join() === after?.skeleton?.names.join();
    const isSameMesh = before?.mesh?.positions.length === after?.mesh?.positions.length;
    const isSameItem = next.activeId === this.current.activeId;
    const holds = { joint: isSameRig, vertex: isSameMesh, clip: isSameItem };
    const parameters = { ...next.method?.parameters, ...next.rival?.parameters };
    const given = Object.entries(next.given).filter(([name]) => {
      const type = parameters[name]?.type;
      return type === "joint" || type === "vertex" || type === "clip" ? holds[type] : true;
    });
    this.update({
      ...change,
      ...(!isSameRig && {
        joint: undefined,
        posing: { method: next.posing.method, limits: new Map() },
      }),
      given: Object.fromEntries(given),
      probe: undefined,
    });
  }
}
