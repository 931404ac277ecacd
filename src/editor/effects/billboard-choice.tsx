import type { JSX } from "preact";
import { BILLBOARDS, type Look } from "../../particles/look/schema";
import { humanise } from "../../ui/form/wording";

type Billboard = Look["billboard"];

/** Each with its outline, on a grid of 24. */
const MODES: Record<Billboard, { help: string; outline: string }> = {
  screen: { help: "Faces the viewer, upright on the screen.", outline: "M6 6h12v12H6Z" },
  world: { help: "Faces the viewer, upright in the world.", outline: "M7 4h10v11H7ZM3 20h18" },
  axial: { help: "Turns only about its axis, as a flame.", outline: "m7 5 10 2.5v9L7 19ZM12 2v20" },
  stretched: { help: "A streak along its velocity.", outline: "M4 20 16.5 4.5a2.1 2.1 0 0 1 3 3Z" },
  flat: { help: "Lies on a surface, as a ripple.", outline: "M7 9.5h10l5 6H2Z" },
  tumbling: {
    help: "Turns over in flight, as a leaf.",
    outline: "m11 6 8 4-5 8-7-5ZM3 10q1-6 7-7.5M21 15q-1 5-6 7",
  },
  point: {
    help: "A round dot with no sprite: the cheapest.",
    outline: "M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  },
  none: { help: "Unseen, but for its ribbon.", outline: "M3 18q5 1 8-6t10-6" },
};

export function BillboardChoice(props: {
  value: Billboard | undefined;
  onChange: (mode: Billboard) => void;
}): JSX.Element {
  return (
    <div class="ui-stack">
      <div class="fx-tiles" role="group" aria-label="Billboard">
        {BILLBOARDS.map((mode) => (
          <button
            key={mode}
            type="button"
            title={MODES[mode].help}
            aria-pressed={mode === props.value}
            onClick={() => props.onChange(mode)}
          >
            <svg class="ui-icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={MODES[mode].outline} />
            </svg>
            {humanise(mode)}
          </button>
        ))}
      </div>
      {props.value && <small>{MODES[props.value].help}</small>}
    </div>
  );
}
