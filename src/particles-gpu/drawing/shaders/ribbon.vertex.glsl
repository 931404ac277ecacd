// A strip of quads from each particle back through the points of its trail.

// Across from -1 to 1, along from head (0) to tail (1), and the place in its grain.
varying vec3 strip;
varying vec4 color;
flat varying float grain;

// Point 0 is the particle itself. `w` is its age there.
vec4 trailPoint(Particle particle, int firstTexel, int point) {
  if (point <= 0) return vec4(particle.position, particle.age);
  return uintBitsToFloat(recordTexel(firstTexel + 1 + min(point, int(TRAIL_POINTS))));
}

void main() {
  int quad = gl_VertexID >> 2;
  int firstTexel = (quad / int(TRAIL_POINTS)) * (int(TRAIL_POINTS) + 2);
  int point = quad % int(TRAIL_POINTS) + ((gl_VertexID >> 1) & 1);
  float side = cornerOf(gl_VertexID).x;
  Particle particle = readParticle(firstTexel);
  vec4 here = trailPoint(particle, firstTexel, point);
  vec3 along = trailPoint(particle, firstTexel, point - 1).xyz - trailPoint(particle, firstTexel, point + 1).xyz;
  vec3 toEye = directionOr(eye - here.xyz, viewBack);
  vec3 across = directionOr(cross(along, toEye), vec3(0.0));

  vec4 ribbon = lookTexel(particle, LOOK_RIBBON);
  vec4 tailColor = lookTexel(particle, LOOK_TAIL);
  vec4 shine = curveAt(particle, CURVE_GLOW);
  vec4 body = curveAt(particle, CURVE_BODY);
  float tail = (particle.age - here.w) / max(ribbon.x * layerTexel(particle.row, LAYER_TIME).x, 0.001);
  float width = particle.size * shine.w * ribbon.y * (1.0 - 0.6 * min(tail, 1.0));
  float shown = max(width, LEAST_PIXELS * pixelAt(here.xyz));

  vec3 variety = varietyOf(particle, 0.0);
  vec3 light = shine.rgb * variety;
  light = mix(light, tailColor.rgb * max(light.r, max(light.g, light.b)), tailColor.a * smoothstep(0.0, 0.3, tail));
  if (body.r + body.g + body.b > 0.0) {
    light += body.rgb * variety * shadingAt(here.xyz, mat3(viewRight, viewUp, toEye)).middle;
  }
  color = vec4(light * ribbon.z, body.a) * (width / shown) * plainFadeAt(here.xyz);
  strip = vec3(side, tail, 70.0 * here.w / ribbon.x + 100.0 * dice(particle.seed, 0u).z);
  grain = ribbon.w;
  vec4 onScreen = viewProjection * vec4(here.xyz + 0.5 * shown * side * across, 1.0);
  gl_Position = isClipped(particle.position) ? OUT_OF_VIEW : onScreen;
}
