import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../core/error";
import type { Store } from "../../../core/store";
import type { ImageReader } from "../../../particles-gpu/load-sprite";
import type { Emitter } from "../../../particles/definition/emitter-schema";
import { Button, IconButton } from "../../../ui/button";
import { Problems, Progress } from "../../../ui/feedback";
import { useChanges } from "../../../ui/use-changes";
import { problemsIn } from "../../../ui/use-task";
import { emitterOutline } from "./emitter-outline";
import type { PreviewSettings } from "./preview";
import type { Piece } from "./rehearsal";
import { usePreview } from "./use-preview";

/** The preview's live particles: in all, and by layer. */
export type LiveCounts = Store<{ total?: number; layers: Map<string, number> }>;

interface PaneProps {
  /** Undefined while the effect has never been sound. */
  piece: Piece | undefined;
  /** Drawn as an outline. */
  emitter: Emitter | undefined;
  readImage: ImageReader;
  counts: LiveCounts;
  /** What is wrong with the effect as it is written. */
  problems: readonly Problem[];
}

const COUNT_SECONDS = 0.2;
const DEGREES_PER_PIXEL = 0.35;
const WHEEL_PIXELS_TO_DOUBLE = 500;
/** What each key does: degrees to the right and down, and the factor by which it steps back. */
const VIEW_KEYS: Partial<Record<string, [number, number, number]>> = {
  ArrowLeft: [-10, 0, 1],
  ArrowRight: [10, 0, 1],
  ArrowUp: [0, 10, 1],
  ArrowDown: [0, -10, 1],
  "+": [0, 0, 0.8],
  "=": [0, 0, 0.8],
  "-": [0, 0, 1.25],
};

export function PreviewPane({
  piece,
  emitter,
  readImage,
  counts,
  ...props
}: PaneProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const outline = useRef<SVGPathElement>(null);
  const sinceCount = useRef(Infinity);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [settings, setSettings] = useState<PreviewSettings>({
    isPaused: false,
    isSlow: false,
    isCircling: false,
    isWindy: false,
    isOnWater: false,
    lighting: "night",
  });
  const lines = useMemo(() => (emitter ? emitterOutline(emitter) : []), [emitter]);
  const preview = usePreview(holder, {
    readImage,
    onProblems: setProblems,
    onFrame(running, seconds) {
      running.frame(seconds, settings);
      outline.current?.setAttribute("d", running.trace(lines));
      if ((sinceCount.current += seconds) < COUNT_SECONDS) return;
      sinceCount.current = 0;
      counts.update({ total: running.rehearsal.count, layers: running.rehearsal.counts });
    },
  });
  const report = (work: Promise<void> | undefined): void =>
    void work?.catch((error: unknown) => setProblems(problemsIn(error)));
  useEffect(() => {
    if (preview) setProblems([]);
    if (piece) report(preview?.show(piece));
  }, [preview, JSON.stringify(piece)]);

  useEffect(
    () => report(preview?.rehearsal.setFloor(settings.isOnWater)),
    [preview, settings.isOnWater],
  );

  const change = (changes: Partial<PreviewSettings>): void =>
    setSettings({ ...settings, ...changes });
  const onPointerMove = (event: PointerEvent): void => {
    if (!holder.current?.hasPointerCapture(event.pointerId)) return;
    preview?.orbit(event.movementX * DEGREES_PER_PIXEL, event.movementY * DEGREES_PER_PIXEL);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    preview?.stepBack(2 ** (event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = VIEW_KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    preview?.orbit(move[0], move[1]);
    preview?.stepBack(move[2]);
  };
  const { isPaused, isSlow, isCircling, isWindy, isOnWater, lighting } = settings;

  return (
    <div class="fx-preview">
      <div
        ref={holder}
        class="fx-canvas"
        role="img"
        tabIndex={0}
        aria-label="The effect. Drag or use the arrow keys to look round it, and scroll to zoom."
        onPointerDown={(event) => holder.current?.setPointerCapture(event.pointerId)}
        onPointerMove={onPointerMove}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      />
      <svg class="fx-outline" aria-hidden="true">
        <path ref={outline} />
      </svg>
      {!preview && problems.length === 0 && <Progress label="Starting the preview" />}
      <Total counts={counts} />
      <div class="fx-problems">
        <Problems problems={props.problems} />
        <Problems kind="warning" problems={problems} />
      </div>
      <div class="fx-transport" role="toolbar" aria-label="Preview">
        <IconButton
          icon={isPaused ? "play" : "pause"}
          label={isPaused ? "Play" : "Pause"}
          onClick={() => change({ isPaused: !isPaused })}
        />
        <IconButton
          icon="reset"
          label="Start from nothing"
          onClick={() => preview?.rehearsal.restart()}
        />
        <Button
          kind="quiet"
          title="Slow motion"
          pressed={isSlow}
          onClick={() => change({ isSlow: !isSlow })}
        >
          ¼×
        </Button>
        <hr />
        <IconButton
          icon="rotate"
          label="Carry it round"
          pressed={isCircling}
          onClick={() => change({ isCircling: !isCircling })}
        />
        <IconButton
          icon="wind"
          label="In a breeze"
          pressed={isWindy}
          onClick={() => change({ isWindy: !isWindy })}
        />
        <IconButton
          icon="water"
          label="On water"
          pressed={isOnWater}
          onClick={() => change({ isOnWater: !isOnWater })}
        />
        <IconButton
          icon="sun"
          label="By daylight"
          pressed={lighting === "day"}
          onClick={() => change({ lighting: lighting === "day" ? "night" : "day" })}
        />
        <hr />
        <IconButton
          icon="frame"
          label="Fit it in view"
          onClick={() => report(preview?.reframe())}
        />
      </div>
    </div>
  );
}

function Total({ counts }: { counts: LiveCounts }): JSX.Element | null {
  useChanges(counts);
  const { total } = counts.current;
  if (total === undefined) return null;
  return (
    <p class="fx-total">
      <b>{total.toLocaleString("en")}</b> {total === 1 ? "particle" : "particles"}
    </p>
  );
}
