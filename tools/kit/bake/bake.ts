import { WHITE, type Colour } from "../colour";
import { ROLES, type Lamp, type Part } from "../prop";
import { merge } from "../shape";
import { mix, multiply, scale } from "../vector";
import { createLamplight } from "./lamplight";
import { createOcclusion } from "./occlusion";
import { measureAt } from "./probes";

/** Amber light and a blue sky add up to pink, so what lamps light is made to give back less blue. */
const LAMPLIT_TINT: Colour = [1, 0.96, 0.62];

/** Darkens the parts' colours by ambient occlusion, and gives their vertices the lamps' light. */
export async function bake(parts: Part[], lamps: Lamp[], occlusionRays: number): Promise<Part[]> {
  const opaque = parts.filter(({ role, stuff }) => ROLES[role].visible && !stuff.glow);
  // Ornaments reach out to the horizon, which would slow every ray. Of them only leaves give shade.
  const screens = opaque.filter(({ role }) => role !== "ornament");
  const shading = opaque.filter((part) => screens.includes(part) || part.stuff.cutOut);
  const occlusionAt = await createOcclusion(
    merge(shading.map(({ shape }) => shape)),
    occlusionRays,
  );
  const lamplightAt = await createLamplight(lamps, merge(screens.map(({ shape }) => shape)));

  return parts.map((part) => {
    if (!opaque.includes(part)) return part;
    const { shape, stuff } = part;
    const measured = measureAt(shape, (probe) => ({
      openness: stuff.occlusion > 0 ? 1 - stuff.occlusion * occlusionAt(probe) : 1,
      light: lamplightAt(probe, stuff.translucent ?? false),
    }));
    const vertices = shape.vertices.map((vertex, index) => {
      const { openness, light } = measured[index];
      const warmth = mix(WHITE, LAMPLIT_TINT, Math.max(...light) ** 0.7);
      return { ...vertex, colour: scale(multiply(vertex.colour, warmth), openness), light };
    });
    return { ...part, shape: { ...shape, vertices } };
  });
}
