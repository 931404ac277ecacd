import type { JSX } from "preact";
import { useHud } from "./context";

/** A progress bar: on a screen of its own while there is no picture, and else along the top. */
export function Loading({ fraction }: { fraction: number }): JSX.Element {
  const { status, words } = useHud();
  const isOverScene = status.scene && !status.recovering;
  const percent = Math.round(fraction * 100);
  return (
    <div class={isOverScene ? "ew-loading-strip" : "ew-cover"}>
      {!isOverScene && (
        <p class="ew-wordmark">{status.recovering ? words.backSoon : "Emberwalk"}</p>
      )}
      <div
        class="ew-progress"
        role="progressbar"
        aria-label={words.loading}
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={percent}
      >
        <div style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
