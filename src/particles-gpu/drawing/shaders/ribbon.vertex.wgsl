// A strip of quads from each particle back through the points of its trail.

// Across from -1 to 1, along from head (0) to tail (1), and the place in its grain.
varying strip: vec3f;
varying color: vec4f;
flat varying grain: f32;

// Point 0 is the particle itself. `w` is its age there.
fn trailPoint(particle: Particle, firstTexel: u32, point: i32) -> vec4f {
  if (point <= 0) {
    return vec4f(particle.position, particle.age);
  }
  return bitcast<vec4f>(records[firstTexel + 1 + min(u32(point), TRAIL_POINTS)]);
}

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let quad = input.vertexIndex >> 2;
  let firstTexel = slotOf(quad / TRAIL_POINTS) * (TRAIL_POINTS + 2);
  let point = i32(quad % TRAIL_POINTS + ((input.vertexIndex >> 1) & 1));
  let side = cornerOf(input.vertexIndex).x;
  let particle = readParticle(firstTexel);
  let here = trailPoint(particle, firstTexel, point);
  let along = trailPoint(particle, firstTexel, point - 1).xyz - trailPoint(particle, firstTexel, point + 1).xyz;
  let toEye = directionOr(uniforms.eye - here.xyz, uniforms.viewBack);
  let across = directionOr(cross(along, toEye), vec3f(0.0));

  let ribbon = lookTexel(particle, LOOK_RIBBON);
  let tailColor = lookTexel(particle, LOOK_TAIL);
  let shine = curveAt(particle, CURVE_GLOW);
  let body = curveAt(particle, CURVE_BODY);
  let tail = (particle.age - here.w) / max(ribbon.x * layerTexel(particle.row, LAYER_TIME).x, 0.001);
  let width = particle.size * shine.w * ribbon.y * (1.0 - 0.6 * min(tail, 1.0));
  let shown = max(width, LEAST_PIXELS * pixelAt(here.xyz));

  let variety = varietyOf(particle, 0.0);
  var light = shine.rgb * variety;
  light = mix(light, tailColor.rgb * max(light.r, max(light.g, light.b)), tailColor.a * smoothstep(0.0, 0.3, tail));
  if (body.r + body.g + body.b > 0.0) {
    light += body.rgb * variety * shadingAt(here.xyz, mat3x3f(uniforms.viewRight, uniforms.viewUp, toEye)).middle;
  }
  vertexOutputs.color = vec4f(light * ribbon.z, body.a) * (width / shown) * plainFadeAt(here.xyz);
  vertexOutputs.strip = vec3f(side, tail, 70.0 * here.w / ribbon.x + 100.0 * dice(particle.seed, 0u).z);
  vertexOutputs.grain = ribbon.w;
  let onScreen = uniforms.viewProjection * vec4f(here.xyz + 0.5 * shown * side * across, 1.0);
  vertexOutputs.position = select(onScreen, OUT_OF_VIEW, isClipped(particle.position));
}
