import type { JSX } from "preact";
import { colorSchema, type Gradient } from "../../../particles/look/values";
import { ColorInput, type OnChange } from "../../../ui/inputs";
import { Menu } from "../../../ui/menu";
import { colorAt, keysOf, type Key } from "./key-edits";
import { KeyTools, percent } from "./key-tools";
import { useKeys } from "./use-keys";

interface GradientProps {
  label: string;
  value: Gradient;
  /** Evenly spaced colours that result, where something multiplies it. They show in its lower half. */
  result?: string[];
  onChange: OnChange<Gradient>;
}

const RAMPS: Record<string, string[]> = {
  Ember: ["#fff1c9", "#ff9d42", "#c2321c"],
  Frost: ["#ffffff", "#8fd8ff", "#3d5bd9"],
  Jade: ["#f2ffd6", "#5ee6a0", "#0f7f86"],
  Orchid: ["#ffe3f6", "#e060d8", "#5637c9"],
  Rainbow: ["#ff5a52", "#ffd24a", "#5fdd6c", "#4aa8ff", "#b765ff"],
};

/** A colour over a particle's life, as a bar with stops that can be dragged. */
export function GradientEditor({ label, value, result, onChange }: GradientProps): JSX.Element {
  const keys = keysOf(value);
  const editing = useKeys(keys, onChange, { sample: (at) => colorAt(value, at) });
  const [at, color] = keys[editing.chosen];
  const recolor: OnChange<string> = (next, ongoing) => {
    if (!colorSchema.safeParse(next).success) return;
    if (typeof value === "string") onChange(next, ongoing);
    else editing.change([at, next], ongoing);
  };
  const choice = (name: string, gradient: Gradient): { label: string; onChoose: () => void } => ({
    label: name,
    onChoose: () => onChange(gradient, false),
  });
  const reversed = keys
    .toReversed()
    .map(([time, each]): Key<string> => [(1000 - 1000 * time) / 1000, each]);
  const ramps = Object.entries(RAMPS).map(([name, colors]) =>
    choice(
      name,
      colors.map((each, index) => [index / (colors.length - 1), each]),
    ),
  );
  // Particles' colours mix as light does.
  const stops = [keys[0], ...keys].map(([time, each]) => `${each} ${percent(time)}`).join();
  const background = `linear-gradient(to right in srgb-linear, ${stops})`;

  return (
    <div class="fx-keys fx-gradient">
      <div
        class="fx-plot"
        role="group"
        aria-label={`${label} over life`}
        style={{ background }}
        {...editing.plot}
      >
        {result && <i style={{ background: `linear-gradient(to right, ${result.join()})` }} />}
        {keys.map(([time, each], index) => (
          <button
            key={index}
            {...editing.handle(index)}
            aria-label={`${label} ${each} at ${percent(time)} of life`}
            style={{ left: percent(time), background: each }}
          />
        ))}
      </div>
      <KeyTools label={label} keys={keys} editing={editing}>
        <ColorInput label={`${label}: key's colour`} value={color} onChange={recolor} />
        <Menu
          compact
          icon="more"
          label={`${label}: ramps`}
          items={[choice("One colour", color), choice("Reverse", reversed), "", ...ramps]}
        />
      </KeyTools>
    </div>
  );
}
