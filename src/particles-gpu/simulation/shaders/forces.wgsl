// Every force on the flight but drag.
fn acceleration() -> vec3f {
  let layer = &layers[flight.row];
  var sum = world.wind * (*layer).windDrag;
  let lived = f32(flight.previousAge + flight.age) / 2.0 / f32(flight.life);
  sum.y += (*layer).lift - (*layer).liftLoss * lived;
  if (uses(BEHAVIOUR_TURBULENCE)) {
    sum += curlNoise() * (*layer).noiseStrength;
  }
  if (uses(BEHAVIOUR_VORTEX)) {
    let axis = (*layer).vortexAxis;
    let away = flight.position - (*layer).origin - (*layer).vortexCentre;
    let radial = away - axis * dot(away, axis);
    let push = cross(axis, radial) * (*layer).vortexStrength - radial * (*layer).vortexPull;
    sum += push * falloff(radial, (*layer).vortexRadius);
  }
  if (uses(BEHAVIOUR_ATTRACTOR)) {
    let towards = (*layer).origin + (*layer).attractorCentre - flight.position;
    sum += towards * (*layer).attractorStrength * falloff(towards, (*layer).attractorRadius);
  }
  if (uses(BEHAVIOUR_VISITOR) && world.visitorHeight > 0.0) {
    sum += visitorPush() * (*layer).visitorPush;
  }
  return sum;
}

// Times the distance, this is nothing at the centre and 1 at the radius.
fn falloff(away: vec3f, radius: f32) -> f32 {
  return 2.0 * radius / (radius * radius + dot(away, away));
}

// The noise at the particle, blended from the eight cells round it.
fn curlNoise() -> vec3f {
  let layer = &layers[flight.row];
  let slide = toUnit((*layer).noiseSlide * world.step);
  let rise = toUnit((*layer).noiseRise * world.step);
  let place = flight.position * (*layer).noiseFrequency - vec3f(slide, rise, 0.0) * f32(NOISE_CELLS);
  let cell = floor(place);
  let within = place - cell;
  var sum = vec3f(0.0);
  for (var corner = 0u; corner < 8u; corner++) {
    let far = vec3u(corner, corner >> 1u, corner >> 2u) & vec3u(1u);
    let weights = select(1.0 - within, within, far == vec3u(1u));
    let at = (bitcast<vec3u>(vec3i(cell)) + far) & vec3u(NOISE_CELLS - 1u);
    let index = (at.z * NOISE_CELLS + at.y) * NOISE_CELLS + at.x;
    sum += tableVector(index * 3u) * weights.x * weights.y * weights.z;
  }
  return sum;
}

// Away from the visitor's upright axis, and harder the faster they go.
fn visitorPush() -> vec3f {
  let away = flight.position - world.visitorFeet;
  let beyond = max(max(-away.y, away.y - world.visitorHeight), 0.0);
  let closeness = max(1.0 - length(vec3f(away.x, beyond, away.z)) / VISITOR_REACH, 0.0);
  let strength = closeness * (1.0 + world.visitorSpeed) / 2.0;
  return vec3f(away.x, 0.0, away.z) * strength / max(length(away.xz), NEAREST_PUSH);
}
