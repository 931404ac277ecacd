import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Clip } from "../../rig/clip";
import { IconButton } from "../../ui/button";
import { useChanges } from "../../ui/use-changes";
import { IndexSelect } from "./parts";
import type { PanelProps } from "./props";

/** More keys than this would run together. */
const MOST_KEYS = 150;
const STEPS_PER_SECOND = 120;

export function Timeline({ bench, state }: PanelProps): JSX.Element | null {
  useChanges(bench.playhead);
  const { clip, active } = bench;
  const { seconds, isPlaying } = bench.playhead.current;
  const keys = useMemo(() => (clip ? keysOf(clip, state.joint) : ""), [clip, state.joint]);
  if (!active?.character.clips.length) return null;
  const length = clip?.duration ?? 0;
  return (
    <div class="ws-timeline" role="group" aria-label="Timeline">
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        shortcut="Space"
        onClick={() => bench.togglePlay()}
      />
      <IndexSelect
        label="Clip"
        none="At rest"
        names={active.character.clips.map(({ name }) => name)}
        value={state.clip}
        onChange={(index) => bench.chooseClip(index)}
      />
      <div class="ws-track">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={keys} />
        </svg>
        <input
          type="range"
          aria-label="Time"
          min={0}
          max={length}
          step={1 / STEPS_PER_SECOND}
          value={seconds}
          disabled={length === 0}
          onInput={(event) => bench.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="ws-time">
        {Math.min(seconds, length).toFixed(2)} <small>/ {length.toFixed(2)} s</small>
      </span>
    </div>
  );
}

/** A tick for each key of the chosen joint, or of any, as an SVG path. */
function keysOf({ tracks, duration }: Clip, joint: number | undefined): string {
  const own = tracks.filter(
    ({ target, path }) => joint === undefined || (target === joint && path !== "weight"),
  );
  const times = [
    ...new Set([...new Set(own.map((track) => track.times))].flatMap((each) => [...each])),
  ];
  const stride = Math.ceil(times.length / MOST_KEYS);
  const shown = times.sort((a, b) => a - b).filter((_, key) => key % stride === 0);
  return shown.map((time) => `M${time / (duration || 1)} 0v1`).join("");
}
