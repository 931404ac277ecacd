// Sprites that only add light.
varying vec2 spritePlace;
// Page, mip level, and whether the sprite has colours of its own.
flat varying vec3 spritePage;
flat varying vec3 glow;

void main() {
  Particle particle = readParticle(2 * (firstRecord + (gl_VertexID >> 2)));
  vec2 corner = cornerOf(gl_VertexID);
  vec4 shine = curveAt(particle, CURVE_GLOW);
  vec4 form = curveAt(particle, CURVE_FORM);
  Billboard billboard = placeBillboard(particle, particle.size * shine.w * vec2(1.0, form.x), corner);
  vec4 cells = lookTexel(particle, LOOK_CELLS);
  vec3 place = atlasPlace(cells, framesOf(particle, cells.w).x, corner);

  spritePlace = place.xy;
  spritePage = vec3(place.z, detailOf(cells, billboard.pixels), lookTexel(particle, LOOK_SURFACE).w);
  glow = shine.rgb * varietyOf(particle, form.y) * billboard.fade * plainFadeAt(particle.position);
  vec4 onScreen = viewProjection * vec4(particle.position + billboard.offset, 1.0);
  gl_Position = isClipped(particle.position) || shine.w == 0.0 ? OUT_OF_VIEW : onScreen;
}
