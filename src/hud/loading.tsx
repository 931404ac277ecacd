import type { JSX } from "preact";
import { WORDS } from "./words";

/** A progress bar: on a screen of its own at first, and along the top over a running scene. */
export function Loading(props: { fraction: number; overScene: boolean }): JSX.Element {
  const percent = Math.round(props.fraction * 100);
  return (
    <div class={props.overScene ? "ew-loading-strip" : "ew-cover"}>
      {!props.overScene && <p class="ew-wordmark">Emberwalk</p>}
      <div
        class="ew-progress"
        role="progressbar"
        aria-label={WORDS.loading}
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={percent}
      >
        <div style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
