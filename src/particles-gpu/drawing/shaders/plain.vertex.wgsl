// Sprites that only add light.
varying spritePlace: vec2f;
// Page, mip level, and whether the sprite has colours of its own.
flat varying spritePage: vec3f;
flat varying glow: vec3f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let particle = readParticle(2 * slotOf(input.vertexIndex >> 2));
  let corner = cornerOf(input.vertexIndex);
  let shine = curveAt(particle, CURVE_GLOW);
  let form = curveAt(particle, CURVE_FORM);
  let billboard = placeBillboard(particle, particle.size * shine.w * vec2f(1.0, form.x), corner);
  let cells = lookTexel(particle, LOOK_CELLS);
  let place = atlasPlace(cells, framesOf(particle, cells.w).x, corner);

  vertexOutputs.spritePlace = place.xy;
  vertexOutputs.spritePage = vec3f(place.z, detailOf(cells, billboard.pixels), lookTexel(particle, LOOK_SURFACE).w);
  vertexOutputs.glow = shine.rgb * varietyOf(particle, form.y) * billboard.fade * plainFadeAt(particle.position);
  let onScreen = uniforms.viewProjection * vec4f(particle.position + billboard.offset, 1.0);
  vertexOutputs.position = select(onScreen, OUT_OF_VIEW, isClipped(particle.position) || shine.w == 0.0);
}
