import { clamp } from "../core/scalar";
import { ECONOMIES } from "./economy";
import { FramePace } from "./frame-pace";

/** The aim is 60 frames a second, or the display's rate down to 30. In seconds a frame. */
const AIM = { fastest: 1 / 60, slowest: 1 / 30 };
/** Paces within this factor count as the same. */
const SLACK = 1.1;
const SLOW_WINDOWS = 2;
/** Frames that take this many times too long skip a level. */
const LEAP_FACTOR = 1.8;
/** Seconds of good frames before a better level is tried. Each failure there multiplies it. */
const PATIENCE = { first: 8, factor: 4, longest: 1800 };
/** A level that has held this many seconds, and then fails, has met a new load. */
const PROVEN_SECONDS = 120;
/** A pace that no level could better is put up with, until frames are this much quicker. */
const RELIEF_FACTOR = 0.75;

const LAST_LEVEL = ECONOMIES.length - 1;

/**
 * Chooses one of `ECONOMIES` from the time that frames take. It steps down while they are slow.
 * A display hides spare time by waiting for its refresh, so the way up is found by trying, less
 * and less often where that fails. Savings that turn out to buy nothing are taken back.
 */
export class AutoQuality {
  /** An index into `ECONOMIES`. */
  level = 0;
  private readonly frames = new FramePace();
  private readonly patience = ECONOMIES.map(() => PATIENCE.first);
  /** The shortest frame of the display that has been seen. */
  private refreshSeconds?: number;
  private slowWindows = 0;
  private goodSeconds = 0;
  /** The levels passed on the way down, with their paces. */
  private descent: { level: number; pace: number }[] = [];
  /** A step up that is not yet proven, and the pace that it has to keep. */
  private trial?: { pace: number };
  /** The best that could be had, when the aim could not. */
  private tolerated?: { pace: number; relievedSeconds: number };

  /** Takes a frame of the browser in which nothing was drawn, which shows the display's rate. */
  idle(seconds: number): void {
    if (seconds > 0) this.refreshSeconds = Math.min(this.refreshSeconds ?? seconds, seconds);
    this.frames.restart();
  }

  /** Takes the seconds since the last drawn frame. */
  drew(seconds: number): void {
    if (seconds <= 0) return this.frames.restart();
    const window = this.frames.add(seconds);
    if (!window) return;
    const { pace } = window;
    this.refreshSeconds = Math.min(this.refreshSeconds ?? AIM.fastest, pace);
    this.noticeRelief(pace, window.seconds);
    const wanted = this.trial?.pace ?? this.tolerated?.pace ?? this.aim;
    if (pace > wanted * SLACK) this.onSlow(pace, wanted);
    else this.onGood(Math.min(pace, wanted), window.seconds);
  }

  private get aim(): number {
    return clamp(this.refreshSeconds ?? 0, AIM.fastest, AIM.slowest);
  }

  private onSlow(pace: number, wanted: number): void {
    const { level, trial } = this;
    // A trial that is slow from its first second is not given another.
    const isHopeless = trial && this.goodSeconds === 0;
    if (++this.slowWindows < SLOW_WINDOWS && !isHopeless) return;
    if (trial) {
      this.patience[level] = Math.min(this.patience[level] * PATIENCE.factor, PATIENCE.longest);
      return this.moveTo(level + 1);
    }
    this.descent.push({ level, pace });
    if (level < LAST_LEVEL) return this.moveTo(level + (pace > wanted * LEAP_FACTOR ? 2 : 1));
    const best = this.descent.find((passed) => passed.pace <= pace * SLACK)!;
    this.tolerated = { pace: Math.max(best.pace, pace), relievedSeconds: 0 };
    this.descent = [];
    this.moveTo(best.level);
  }

  private onGood(pace: number, seconds: number): void {
    this.slowWindows = 0;
    this.descent = [];
    this.goodSeconds += seconds;
    if (this.trial && this.goodSeconds >= PROVEN_SECONDS) {
      this.patience[this.level] = PATIENCE.first;
      this.trial = undefined;
    }
    if (this.level === 0 || this.goodSeconds < this.patience[this.level - 1]) return;
    this.moveTo(this.level - 1);
    this.trial = { pace: Math.max(pace, this.aim) };
  }

  private noticeRelief(pace: number, seconds: number): void {
    const { tolerated } = this;
    if (!tolerated) return;
    const isRelieved = pace < tolerated.pace * RELIEF_FACTOR || pace <= this.aim * SLACK;
    tolerated.relievedSeconds = isRelieved ? tolerated.relievedSeconds + seconds : 0;
    if (tolerated.relievedSeconds >= PROVEN_SECONDS) this.tolerated = undefined;
  }

  private moveTo(level: number): void {
    this.level = Math.min(level, LAST_LEVEL);
    this.slowWindows = this.goodSeconds = 0;
    this.trial = undefined;
    this.frames.restart();
  }
}
