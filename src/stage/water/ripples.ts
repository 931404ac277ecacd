import { Random } from "../../core/random";

const WAVES = 28;
const LONGEST_CYCLES = 2;
const SHORTEST_CYCLES = 14;

/**
 * The slopes of a patch of small waves, each from 0 to 1 with level at 0.5. Every wave fits the
 * patch a whole number of times, so it repeats with no seam.
 */
export function createRipples(): (u: number, v: number) => [number, number] {
  const random = new Random("ripples");
  const waves = Array.from({ length: WAVES }, () => {
    const cycles = LONGEST_CYCLES * (SHORTEST_CYCLES / LONGEST_CYCLES) ** random.next();
    const angle = random.between(0, 2 * Math.PI);
    const across = Math.round(cycles * Math.cos(angle));
    const along = Math.round(cycles * Math.sin(angle));
    return { across, along, phase: random.next(), steepness: 0.05 / Math.hypot(across, along) };
  });
  return (u, v) => {
    const slopes: [number, number] = [0.5, 0.5];
    for (const { across, along, phase, steepness } of waves) {
      const tilt = steepness * Math.cos(2 * Math.PI * (across * u + along * v + phase));
      slopes[0] += tilt * across;
      slopes[1] += tilt * along;
    }
    return slopes;
  };
}
