import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NO_VALUE_COLOR, RAMPS, statisticsOf } from "../../algorithms/color-map";
import { short } from "../state/numbers";
import type { Paint } from "../state/panes";
import { labelColor } from "../view/palette";

const MOST_SEGMENTS = 24;

/** What a pane's colours mean. */
export function Legend({ paint }: { paint: Paint }): JSX.Element {
  if (paint.kind === "values") return <Ramp paint={paint} />;
  if (paint.kind === "segments") return <Swatches paint={paint} />;
  return (
    <figure class="ws-legend ui-dim">Each joint has a colour. Click one for its weights.</figure>
  );
}

function Ramp({ paint }: { paint: Paint & { kind: "values" } }): JSX.Element {
  const { title, values, scale } = paint;
  const { min, max, count } = useMemo(() => statisticsOf(values), [values]);
  const { low, high } = scale;
  return (
    <figure class="ws-legend" aria-label="Legend">
      <figcaption>
        {title.charAt(0).toUpperCase() + title.slice(1)}
        {count < values.length && (
          <small>
            <i style={{ background: NO_VALUE_COLOR }} /> none
          </small>
        )}
      </figcaption>
      <div
        class="ws-ramp"
        style={{ background: `linear-gradient(90deg, ${RAMPS[scale.ramp].join()})` }}
      />
      <div class="ws-ticks">
        <span>{(min < low ? "≤ " : "") + short(low, 3)}</span>
        <span>{short((low + high) / 2, 3)}</span>
        <span>{(max > high ? "≥ " : "") + short(high, 3)}</span>
      </div>
    </figure>
  );
}

function Swatches({
  paint: { segments, names },
}: {
  paint: Paint & { kind: "segments" };
}): JSX.Element {
  const found = useMemo(() => [...new Set(segments)].sort((a, b) => a - b), [segments]);
  return (
    <figure class="ws-legend ws-swatches" aria-label="Legend">
      {found.slice(0, MOST_SEGMENTS).map((segment) => (
        <span key={segment}>
          <i style={{ background: labelColor(segment) }} /> {names?.[segment] ?? segment}
        </span>
      ))}
      {found.length > MOST_SEGMENTS && <small>and {found.length - MOST_SEGMENTS} more</small>}
    </figure>
  );
}
