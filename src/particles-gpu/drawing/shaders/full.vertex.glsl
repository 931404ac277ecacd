// Sprites with everything: cover, light, soft edges, blended frames and a hot core.
// With LEAN defined they have only cover, which spares each pixel over half its work.
uniform highp usampler2D order;
// Where this bucket's part of `order` starts, or -1 to draw it as it is stored.
uniform int firstOrder;

// In this frame, and in the next.
varying vec4 spritePlaces;
// Clip x, y and w, and depth in metres.
varying vec4 screenPlace;
// Their pages, the blend between them, and the mip level.
flat varying vec4 spritePages;
// Light given, and cover. For hot air: how far it shifts the picture, in pixels.
flat varying vec4 glow;
// The power to which each channel raises the sprite's light, and whether it has its own colours.
flat varying vec4 deepening;
// Softness, and the depths between which it fades in before the camera.
flat varying vec3 fades;
varying vec3 litMiddle;
varying vec3 litAlongX;
varying vec3 litAlongY;

int slotOf(int index) {
  if (firstOrder < 0) return firstRecord + index;
  int place = firstOrder + index;
  return firstRecord + int(texelFetch(order, ivec2(place % RECORDS_WIDTH, place / RECORDS_WIDTH), 0).x);
}

void main() {
  Particle particle = readParticle(2 * slotOf(gl_VertexID >> 2));
  vec2 corner = cornerOf(gl_VertexID);
  vec4 shine = curveAt(particle, CURVE_GLOW);
  vec4 body = curveAt(particle, CURVE_BODY);
  vec4 form = curveAt(particle, CURVE_FORM);
  vec4 surface = lookTexel(particle, LOOK_SURFACE);
  float width = particle.size * shine.w;
  Billboard billboard = placeBillboard(particle, width * vec2(1.0, form.x), corner);
  vec3 position = particle.position + billboard.offset;
  vec4 onScreen = viewProjection * vec4(position, 1.0);
  gl_Position = isClipped(particle.position) || width == 0.0 ? OUT_OF_VIEW : onScreen;

  vec4 cells = lookTexel(particle, LOOK_CELLS);
  vec3 frames = framesOf(particle, cells.w);
  vec3 place = atlasPlace(cells, frames.x, corner);
  vec3 nextPlace = atlasPlace(cells, frames.y, corner);
  spritePlaces = vec4(place.xy, nextPlace.xy);
  spritePages = vec4(place.z, nextPlace.z, frames.z, detailOf(cells, billboard.pixels));
  screenPlace = vec4(onScreen.xyw, depthOf(position));
  float scale = layerTexel(particle.row, LAYER_AXIS).w;
  // Nearer than an eye could focus, a petal or a flake would fill the view.
  float tooNear = max(nearPlane, 0.3);
  fades = vec3(surface.x * scale, tooNear, tooNear + clamp(0.7 * width, 0.45, 5.0));

  float clearness = clearnessAt(particle.position);
  vec3 color = varietyOf(particle, form.y) * billboard.fade * clearness;
  glow = vec4(shine.rgb * color, body.a * billboard.fade);
  // By Wien's law each channel of a cooling body is a power of the strongest, so dim parts deepen.
  float strongest = max(max(glow.r, glow.g), max(glow.b, 1e-9));
  deepening = vec4(1.0 + surface.z * (1.0 - glow.rgb / strongest), surface.w);

  litMiddle = fogColor * (1.0 - clearness) * glow.a;
  litAlongX = vec3(0.0);
  litAlongY = vec3(0.0);
#ifndef LEAN
  if (surface.y > 0.0) {
    glow = vec4(surface.y * scale * form.z / pixelAt(particle.position));
  } else if (body.r + body.g + body.b > 0.0) {
    // Most of a sprite lies well inside its corners, so that is where light is measured.
    Shading shading = shadingAt(particle.position + 0.5 * billboard.offset, billboard.frame);
    vec3 albedo = body.rgb * color;
    litMiddle += albedo * shading.middle;
    litAlongX = albedo * shading.alongX;
    litAlongY = albedo * shading.alongY;
  }
#endif
}
