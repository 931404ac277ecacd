import * as z from "zod";
import { MILLISECONDS_PER_SECOND } from "../../core/wait";
import { backOffSeconds } from "./back-off";
import type { OperatorLog } from "./operator-log";
import { Saved, type Shelf } from "./saved";

interface CaretakerContext {
  log: OperatorLog;
  shelf: () => Shelf;
  /** Wall time in milliseconds. */
  now: () => number;
  /** Whether a reload would disturb nobody. */
  isUnattended: () => boolean;
  /** Whether the page can be fetched. A reload that cannot would end on the browser's error page. */
  canReload: () => Promise<boolean>;
  reload: () => void;
}

/** Why a reload is wanted. Only a halt interrupts a visitor, who has nothing to lose by then. */
type Cause = "halt" | "fault" | "daily" | "operator";

const REASONS: Record<Cause, string> = {
  halt: "nothing is being drawn",
  fault: "of an uncaught error",
  daily: "it is time for the daily reload",
  operator: "the operator asked",
};

/** A load whose progress stands still this long has hung. */
const STALL_SECONDS = 180;
/** A page that has gone this long without a reload starts its back-off afresh. */
const CALM_SECONDS = 1800;

const recordSchema = z.object({ inRow: z.int().min(0), at: z.number() });

/** Reloads an unattended page when that is the cure, and less often where it keeps failing. */
export class Caretaker {
  /** Wall times from which a reload is due. */
  private readonly due = new Map<Cause, number>();
  private readonly record: Saved<z.output<typeof recordSchema>>;
  private refusals = 0;
  private loading?: { fraction: number; since: number };
  private dailyAt?: string;
  private isReloading = false;

  constructor(private readonly context: CaretakerContext) {
    this.record = new Saved(context.shelf, "emberwalk.kiosk.reloads", recordSchema);
  }

  /** Asks for a reload, after the wait that the reloads before it have earned. */
  request(cause: "halt" | "fault" | "operator"): void {
    const seconds = cause === "operator" ? 0 : backOffSeconds(this.reloadsInRow() + 1);
    if (!this.due.has(cause)) this.due.set(cause, this.after(seconds));
  }

  /** A scene is being drawn again. */
  resumed(): void {
    this.due.delete("halt");
  }

  /** @param fraction Of the load that is under way, or undefined when none is. */
  progressed(fraction: number | undefined): void {
    if (fraction === this.loading?.fraction) return;
    this.loading = fraction === undefined ? undefined : { fraction, since: this.context.now() };
  }

  /** @param time Local, as "04:00", or undefined for no daily reload. */
  reloadDailyAt(time: string | undefined): void {
    if (time === this.dailyAt) return;
    this.dailyAt = time;
    if (time === undefined) this.due.delete("daily");
    else this.due.set("daily", nextTimeOfDay(time, this.context.now()));
  }

  /** Call about once a second. */
  async tick(): Promise<void> {
    const { log, now, isUnattended } = this.context;
    if (this.loading && this.secondsSince(this.loading.since) > STALL_SECONDS) {
      log.add("error", `A load has made no progress for ${STALL_SECONDS} s.`);
      this.loading = undefined;
      this.request("halt");
    }
    const mayAct = (cause: Cause): boolean =>
      cause === "halt" || cause === "operator" || isUnattended();
    const [cause] = [...this.due].find(([each, time]) => time <= now() && mayAct(each)) ?? [];
    if (!cause || this.isReloading) return;

    this.isReloading = true;
    const canReload = await this.context.canReload();
    if (canReload && this.due.has(cause) && mayAct(cause)) return this.reload(cause);
    this.isReloading = false;
    if (canReload || !this.due.has(cause)) return;
    log.add("warning", "The page's server does not answer, so the reload is put off.");
    this.due.set(cause, this.after(backOffSeconds(++this.refusals)));
  }

  private reload(cause: Cause): void {
    const { log, now, reload } = this.context;
    log.add("info", `Reloading, because ${REASONS[cause]}.`);
    log.save();
    const isFailure = cause === "halt" || cause === "fault";
    this.record.write({ inRow: isFailure ? this.reloadsInRow() + 1 : 0, at: now() });
    reload();
  }

  private reloadsInRow(): number {
    const last = this.record.read();
    // The machine's clock may have been set back since.
    return last && Math.abs(this.secondsSince(last.at)) < CALM_SECONDS ? last.inRow : 0;
  }

  private after(seconds: number): number {
    return this.context.now() + seconds * MILLISECONDS_PER_SECOND;
  }

  private secondsSince(time: number): number {
    return (this.context.now() - time) / MILLISECONDS_PER_SECOND;
  }
}

/** The first moment after `now` at which local clocks show `time`. */
function nextTimeOfDay(time: string, now: number): number {
  const [hours, minutes] = time.split(":").map(Number);
  const date = new Date(now);
  const onDay = (day: number): number =>
    new Date(date.getFullYear(), date.getMonth(), day, hours, minutes).getTime();
  const today = onDay(date.getDate());
  return today > now ? today : onDay(date.getDate() + 1);
}
