// Sprites with everything: cover, light, soft edges, blended frames and a hot core.
// With LEAN defined they have only cover, which spares each pixel over half its work.

// In this frame, and in the next.
varying spritePlaces: vec4f;
// Clip x, y and w, and depth in metres.
varying screenPlace: vec4f;
// Their pages, the blend between them, and the mip level.
flat varying spritePages: vec4f;
// Light given, and cover. For hot air: how far it shifts the picture, in pixels.
flat varying glow: vec4f;
// The power to which each channel raises the sprite's light, and whether it has its own colours.
flat varying deepening: vec4f;
// Softness, and the depths between which it fades in before the camera.
flat varying fades: vec3f;
varying litMiddle: vec3f;
varying litAlongX: vec3f;
varying litAlongY: vec3f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let particle = readParticle(2 * slotOf(input.vertexIndex >> 2));
  let corner = cornerOf(input.vertexIndex);
  let shine = curveAt(particle, CURVE_GLOW);
  let body = curveAt(particle, CURVE_BODY);
  let form = curveAt(particle, CURVE_FORM);
  let surface = lookTexel(particle, LOOK_SURFACE);
  let width = particle.size * shine.w;
  let billboard = placeBillboard(particle, width * vec2f(1.0, form.x), corner);
  let position = particle.position + billboard.offset;
  let onScreen = uniforms.viewProjection * vec4f(position, 1.0);
  vertexOutputs.position = select(onScreen, OUT_OF_VIEW, isClipped(particle.position) || width == 0.0);

  let cells = lookTexel(particle, LOOK_CELLS);
  let frames = framesOf(particle, cells.w);
  let place = atlasPlace(cells, frames.x, corner);
  let nextPlace = atlasPlace(cells, frames.y, corner);
  vertexOutputs.spritePlaces = vec4f(place.xy, nextPlace.xy);
  vertexOutputs.spritePages = vec4f(place.z, nextPlace.z, frames.z, detailOf(cells, billboard.pixels));
  vertexOutputs.screenPlace = vec4f(onScreen.xyw, depthOf(position));
  let scale = layerTexel(particle.row, LAYER_AXIS).w;
  // Nearer than an eye could focus, a petal or a flake would fill the view.
  let tooNear = max(uniforms.nearPlane, 0.3);
  vertexOutputs.fades = vec3f(surface.x * scale, tooNear, tooNear + clamp(0.7 * width, 0.45, 5.0));

  let clearness = clearnessAt(particle.position);
  let color = varietyOf(particle, form.y) * billboard.fade * clearness;
  let glow = vec4f(shine.rgb * color, body.a * billboard.fade);
  vertexOutputs.glow = glow;
  // By Wien's law each channel of a cooling body is a power of the strongest, so dim parts deepen.
  let strongest = max(max(glow.r, glow.g), max(glow.b, 1e-9));
  vertexOutputs.deepening = vec4f(1.0 + surface.z * (1.0 - glow.rgb / strongest), surface.w);

  vertexOutputs.litMiddle = uniforms.fogColor * (1.0 - clearness) * glow.a;
#ifndef LEAN
  if (surface.y > 0.0) {
    vertexOutputs.glow = vec4f(surface.y * scale * form.z / pixelAt(particle.position));
  } else if (body.r + body.g + body.b > 0.0) {
    // Most of a sprite lies well inside its corners, so that is where light is measured.
    let shading = shadingAt(particle.position + 0.5 * billboard.offset, billboard.frame);
    let albedo = body.rgb * color;
    vertexOutputs.litMiddle += albedo * shading.middle;
    vertexOutputs.litAlongX = albedo * shading.alongX;
    vertexOutputs.litAlongY = albedo * shading.alongY;
  }
#endif
}
