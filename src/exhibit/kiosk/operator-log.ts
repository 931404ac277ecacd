import * as z from "zod";
import { Saved, type Shelf } from "./saved";

const MOST_ENTRIES = 300;
/** In characters. */
const LONGEST_TEXT = 600;
/** A repeat of one of this many latest entries is counted there, so a loop cannot flush the log. */
const REPEAT_REACH = 8;
/** A storm of errors is written to storage no more often than this. */
const SAVE_GAP_MILLISECONDS = 1000;

const entrySchema = z.object({
  /** When it last happened, in ISO 8601. */
  time: z.string(),
  level: z.enum(["info", "warning", "error"]),
  text: z.string(),
  count: z.number(),
});

export type LogEntry = z.output<typeof entrySchema>;

/** What has happened to a kiosk, oldest first. It stays on the machine, and has a bounded size. */
export class OperatorLog {
  entries: readonly LogEntry[];
  private readonly saved: Saved<readonly LogEntry[]>;
  private savedAt = -Infinity;
  private savedEntries: readonly LogEntry[];

  /** @param now Wall time in milliseconds. */
  constructor(
    shelf: () => Shelf,
    private readonly now: () => number,
  ) {
    this.saved = new Saved<readonly LogEntry[]>(shelf, "emberwalk.kiosk.log", z.array(entrySchema));
    this.entries = this.savedEntries = this.saved.read()?.slice(-MOST_ENTRIES) ?? [];
  }

  add(level: LogEntry["level"], message: string): void {
    const text = message.slice(0, LONGEST_TEXT);
    const repeated = this.entries.slice(-REPEAT_REACH).find((entry) => entry.text === text);
    const time = new Date(this.now()).toISOString();
    const entry = { time, level, text, count: (repeated?.count ?? 0) + 1 };
    const others = this.entries.filter((each) => each !== repeated);
    this.entries = [...others, entry].slice(-MOST_ENTRIES);
    if (!repeated && Math.abs(this.now() - this.savedAt) >= SAVE_GAP_MILLISECONDS) this.save();
  }

  clear(): void {
    this.entries = [];
    this.save();
  }

  /** Writes whatever is not yet in storage. */
  save(): void {
    if (this.entries === this.savedEntries) return;
    this.saved.write((this.savedEntries = this.entries));
    this.savedAt = this.now();
  }

  /** One entry a line, with the further lines of a stack indented. */
  toText(): string {
    const lineOf = ({ time, level, text, count }: LogEntry): string => {
      const times = count > 1 ? ` (${count} times)` : "";
      return `${time} ${level}${times}: ${text.replace(/\s*\n\s*/g, "\n    ")}\n`;
    };
    return this.entries.map(lineOf).join("");
  }
}
