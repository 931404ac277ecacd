import type { JSX } from "preact";
import type { TourStatus } from "../exhibit/status";
import { fillIn } from "../scene-file/languages";
import { Button } from "./buttons";
import { useHud } from "./context";

/** A tour's stop and caption, with its controls unless it plays to an empty room. */
export function TourBar({ tour }: { tour: TourStatus }): JSX.Element | null {
  const { words, text } = useHud();
  const { title, stop, stops, stopTitle, caption, phase, attract } = tour;
  if (attract && !caption) return null;
  return (
    <section class="ew-panel ew-tour" aria-label={text(title)}>
      <div class="ew-tour-words" aria-live="polite">
        <h2>
          {text(stopTitle ?? title)}{" "}
          {!attract && <small>{fillIn(words.tourStop, { number: stop + 1, count: stops })}</small>}
        </h2>
        {caption && phase !== "paused" && <p>{text(caption)}</p>}
      </div>
      {!attract && <TourControls tour={tour} />}
      <i class="ew-tour-progress" style={{ width: `${(100 * (stop + 1)) / stops}%` }} />
    </section>
  );
}

function TourControls({ tour: { stop, phase } }: { tour: TourStatus }): JSX.Element {
  const { words, actions, session } = useHud();
  const isPaused = phase === "paused";
  const end = (): void => {
    session.leave();
    actions.exhibit().endTour();
  };
  return (
    <div class="ew-tour-controls">
      <Button
        look="icon"
        icon="previous"
        label={words.previousStop}
        resting={stop === 0}
        onPress={() => actions.exhibit().goToStop(stop - 1)}
      />
      <Button
        look="icon"
        class={isPaused ? "ew-inviting" : ""}
        icon={isPaused ? "play" : "pause"}
        label={isPaused ? words.resumeTour : words.pauseTour}
        onPress={() => (isPaused ? actions.exhibit().resumeTour() : actions.exhibit().pauseTour())}
      />
      <Button
        look="icon"
        icon="next"
        label={words.nextStop}
        onPress={() => actions.exhibit().goToStop(stop + 1)}
      />
      <Button look="icon" icon="close" label={words.endTour} onPress={end} />
    </div>
  );
}
