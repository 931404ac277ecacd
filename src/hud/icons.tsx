import type { JSX } from "preact";

/** Outlines on a grid of 24 by 24. */
const PATHS = {
  eye: "M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5s-7-2-9.5-6.5ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  person:
    "M12.5 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM7 13l2-3 3.5-1 2 3 3 1M12.3 9.2 11 15l3 2.5.5 4M11 15l-1.5 3.5L7 21",
  camera:
    "M4 7h10a1.5 1.5 0 0 1 1.5 1.5v7A1.5 1.5 0 0 1 14 17H4a1.5 1.5 0 0 1-1.5-1.5v-7A1.5 1.5 0 0 1 4 7Zm11.5 4 6-3v8l-6-3",
  flame:
    "M12 3c.5 4 6 6 6 12a6 6 0 0 1-12 0c0-2.2 1-3.7 2.2-5 .3 1.5 1 2.3 1.8 2.5C9.5 9 10 5.5 12 3Z",
  sky: "M15.5 4.2A8.2 8.2 0 1 0 20 15.6 7 7 0 0 1 15.5 4.2Z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 2M12 16.8v.2",
  close: "m6 6 12 12M18 6 6 18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="ew-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
