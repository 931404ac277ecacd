import type { JSX } from "preact";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";
const CLOUD = "M7 15a4 4 0 0 1-.6-7.95 5.5 5.5 0 0 1 10.7.95A3.5 3.5 0 0 1 17 15Z";
const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5Z";
const MOON = "M12 3.5A8.5 8.5 0 1 0 20.5 13 7 7 0 0 1 12 3.5Z";

/** Lines that run out from the middle, between two radii. Where those are equal they are dots. */
function rays(count: number, from: number, to: number, turn = 0): string {
  const lines = Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    const at = (radius: number): string =>
      [Math.sin(angle), -Math.cos(angle)].map((unit) => (12 + radius * unit).toFixed(2)).join(" ");
    return `M${at(from)}L${at(to)}`;
  });
  return lines.join("");
}

/** Outlines on a grid of 24 by 24. */
const PATHS = {
  eye: "M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5s-7-2-9.5-6.5ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  person:
    "M12.5 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM7 13l2-3 3.5-1 2 3 3 1M12.3 9.2 11 15l3 2.5.5 4M11 15l-1.5 3.5L7 21",
  overhead: "m12 9 9 5.5-9 5.5-9-5.5ZM12 2.5v11m-2.5-2.5 2.5 2.5 2.5-2.5",
  start: "M6 21V4m0 .5h11.5L15 8.5l2.5 4H6",
  tour: `${CIRCLE}M10 8.5v7l5.5-3.5Z`,
  exhibits: "M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5h1M4.5 12h1M4.5 17.5h1",
  map: "m3.5 6.5 5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2ZM9 4.5v13m6-11v13",
  language: `${CIRCLE}M3 12h18M12 3c-4.8 5-4.8 13 0 18 4.8-5 4.8-13 0-18Z`,
  sound: `${SPEAKER}M15.5 9.3a4 4 0 0 1 0 5.4M18.2 6.6a7.8 7.8 0 0 1 0 10.8`,
  muted: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  photo:
    "M4.5 7.5H8l1.5-2.5h5L16 7.5h3.5A1.5 1.5 0 0 1 21 9v8.5A1.5 1.5 0 0 1 19.5 19h-15A1.5 1.5 0 0 1 3 17.5V9a1.5 1.5 0 0 1 1.5-1.5ZM12 9.8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4Z",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M7 11l-1.5 1.5a4.2 4.2 0 0 0 6 6L13 17",
  help: `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 2M12 16.8v.2`,
  more: "M4 7.5h9m4 0h3M4 16.5h3m4 0h9M15 5.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 14.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  close: "m6.5 6.5 11 11m0-11-11 11",
  done: "m5 12.5 4.5 4.5L19 7.5",
  up: "M12 19V5m-5.5 5.5L12 5l5.5 5.5",
  down: "M12 5v14m-5.5-5.5L12 19l5.5-5.5",
  remove: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  undo: "M8.5 5 4.5 9l4 4M4.5 9h9.5a5 5 0 0 1 0 10h-3",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  play: "M8 5.5v13L18.5 12Z",
  pause: "M9 6v12m6-12v12",

  day: `M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z${rays(8, 7, 9)}`,
  dusk: "M3 16h18M7.5 16a4.5 4.5 0 0 1 9 0M12 6v2M4.9 8.9l1.4 1.4m12.8-1.4-1.4 1.4M8 19.5h8",
  night: MOON,
  clear: "M4 17.5h16M12 5.5l1.2 3.3 3.3 1.2-3.3 1.2L12 14.5l-1.2-3.3L7.5 10l3.3-1.2Z",
  rain: `${CLOUD}M8.5 18l-1 2.5m5-2.5-1 2.5m5-2.5-1 2.5`,
  snow: `${rays(6, 0, 9)}M9.7 4.2 12 6.5l2.3-2.3M9.7 19.8 12 17.5l2.3 2.3`,

  effect:
    "M10.5 5c.6 4.8 2.7 6.9 7.5 7.5-4.8.6-6.9 2.7-7.5 7.5-.6-4.8-2.7-6.9-7.5-7.5C7.8 11.9 9.9 9.8 10.5 5ZM18.5 3v4m-2-2h4",
  fire: "M12 3c.5 4 6 6 6 12a6 6 0 0 1-12 0c0-2.2 1-3.7 2.2-5 .3 1.5 1 2.3 1.8 2.5C9.5 9 10 5.5 12 3Z",
  light:
    "M12 2v2.5M9 4.5h6c6 2.5 6 10 0 12.5H9C3 14.5 3 7 9 4.5Zm1.5 0C8 8 8 13.5 10.5 17m3-12.5c2.5 3.5 2.5 9 0 12.5M12 17v5",
  fountain:
    "M12 17V8m0 0c0-5-6.5-5-7 2.5M12 8c0-5 6.5-5 7 2.5M4 17h16c-.5 2.5-2 3.5-4 3.5H8c-2 0-3.5-1-4-3.5ZM5 13.5v.1m14-.1v.1",
  smoke: "M12 21c-4-5.5 4-11 0-18M7 18.5c-2.5-4 2-7 0-11m10 11c-2.5-4 2-7 0-11",
  fireflies:
    "M8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4Zm8.5 5.5a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2ZM9.5 17a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4ZM16 5.5v.1M20.5 9v.1M4 14v.1m13 5.4v.1",
  peony: rays(12, 8, 9.5) + rays(6, 3.5, 5, 0.25),
  chrysanthemum: rays(8, 2.5, 10) + rays(8, 6, 8.5, 0.5),
  willow: "M12 7v14m0-14c-1-4-8-5-9 7m9-7c1-4 8-5 9 7M12 7c-2.5-1-5 2-5 11m5-11c2.5-1 5 2 5 11",
  ring: `${rays(14, 8.4, 9)}M12 12v.1`,
  crossette: `${rays(4, 1.5, 5, 0.5)}M5.5 3v5M3 5.5h5M18.5 3v5M16 5.5h5M5.5 16v5M3 18.5h5M18.5 16v5M16 18.5h5`,
};

export type IconName = keyof typeof PATHS;

const EFFECT_ICONS = ["fire", "light", "fountain", "smoke", "fireflies", "rain", "snow"] as const;

/** The icon for an effect, by the name of its definition. */
export function iconOfEffect(effect: string): IconName {
  if (effect === "fireworks") return "chrysanthemum";
  return EFFECT_ICONS.find((name) => name === effect) ?? "effect";
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="ew-icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
