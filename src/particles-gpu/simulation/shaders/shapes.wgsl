// A birthplace on an emitter, in the effect's own axes, and the unit vector that leads away.
struct Spot {
  position: vec3f,
  outward: vec3f,
}

// Turns a vector about Y, from the axes of an effect whose X is `side` into the world's.
fn turnIntoWorld(local: vec3f, side: vec3f) -> vec3f {
  return vec3f(local.x * side.x - local.z * side.z, local.y, local.x * side.z + local.z * side.x);
}

fn cubeRoot(value: f32) -> f32 {
  return select(0.0, pow(value, 1.0 / 3.0), value > 0.0);
}

// Picks a spot, evenly over the length, area or volume of the layer's shape.
fn pickSpot(chance: vec3f, serial: u32) -> Spot {
  let layer = &layers[flight.row];
  let shape = (*layer).shape;
  let extent = (*layer).extent;
  let jets = (*layer).jets;
  if (shape == SHAPE_MESH) {
    return pickOnMesh(chance);
  }
  if (shape == SHAPE_BOX || shape == SHAPE_LINE) {
    var place = chance;
    if (jets > 1u && shape == SHAPE_LINE) {
      place.x = f32(serial % jets) / f32(jets - 1u);
    }
    let position = (place - 0.5) * extent;
    let away = length(position);
    return Spot(position, position / select(1.0, away, away > 0.0));
  }

  let outer = extent.x;
  let inner = extent.z;
  let angle = TURN * select(chance.x, f32(serial % jets) / f32(jets), jets > 0u);
  if (shape == SHAPE_SPHERE || shape == SHAPE_POINT) {
    let outward = onSphere(2.0 * chance.z - 1.0, -angle);
    let radius = cubeRoot(mix(inner * inner * inner, outer * outer * outer, chance.y));
    return Spot(outward * radius, outward);
  }
  let outward = onSphere(0.0, -angle);
  let taper = select(1.0, cubeRoot(chance.z), shape == SHAPE_CONE);
  let radius = sqrt(mix(inner * inner, outer * outer, chance.y)) * taper;
  return Spot(outward * radius + vec3f(0.0, (1.0 - taper) * extent.y, 0.0), outward);
}

fn onSphere(rise: f32, angle: f32) -> vec3f {
  let level = sqrt(1.0 - rise * rise);
  return vec3f(cos(angle) * level, rise, sin(angle) * level);
}

fn pickOnMesh(chance: vec3f) -> Spot {
  let layer = &layers[flight.row];
  var low = 0u;
  var high = (*layer).meshTriangles - 1u;
  while (low < high) {
    let middle = (low + high) / 2u;
    if (tables[(*layer).meshStart + middle * MESH_TRIANGLE_FLOATS] > chance.x) {
      high = middle;
    } else {
      low = middle + 1u;
    }
  }
  let at = (*layer).meshStart + low * MESH_TRIANGLE_FLOATS + 1u;
  let root = sqrt(chance.y);
  let along = mix(tableVector(at + 3u), tableVector(at + 6u), chance.z) * root;
  return Spot((tableVector(at) + along) * (*layer).extent.x, tableVector(at + 9u));
}
