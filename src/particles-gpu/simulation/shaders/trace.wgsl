fn fieldVector(at: u32) -> vec3f {
  return bitcast<vec3f>(vec3u(field[at], field[at + 1u], field[at + 2u]));
}

// Finds the first of `surfaces` that the flight's path crosses: a solid from either side, and water
// only on the way down.
fn trace(surfaces: u32) {
  let stops = select(surfaces & SURFACE_SOLID, surfaces, flight.position.y < flight.start.y);
  flight.reached = 1.0;
  let low = min(flight.start, flight.position);
  let high = max(flight.start, flight.position);
  var node = select(world.nodeCount, 0u, nearsAnything(low, high));
  while (node < world.nodeCount) {
    let at = node * NODE_WORDS;
    if (any(fieldVector(at) > high) || any(fieldVector(at + NODE_MAX_WORD) < low)) {
      node = field[at + NODE_SKIP_WORD];
      continue;
    }
    let leaf = field[at + NODE_LEAF_WORD];
    for (var index = 0u; index < (leaf & LEAF_MASK); index++) {
      let triangle = world.trianglesStart + ((leaf >> LEAF_SHIFT) + index) * TRIANGLE_WORDS;
      if ((field[triangle + TRIANGLE_SURFACE_WORD] & stops) != 0u) {
        crossTriangle(triangle);
      }
    }
    node++;
  }
}

// False if the box lies within the grid, and none of its cells holds a triangle.
fn nearsAnything(low: vec3f, high: vec3f) -> bool {
  let first = (low - world.gridOrigin) * world.cellsPerMetre;
  let last = (high - world.gridOrigin) * world.cellsPerMetre;
  if (any(first < vec3f(0.0)) || any(last >= world.gridSize)) {
    return true;
  }
  let span = last - first + 1.0;
  if (span.x * span.y * span.z > f32(MOST_CELLS_SEARCHED)) {
    return true;
  }
  let size = vec3u(world.gridSize);
  for (var z = u32(first.z); z <= u32(last.z); z++) {
    for (var y = u32(first.y); y <= u32(last.y); y++) {
      for (var x = u32(first.x); x <= u32(last.x); x++) {
        let bit = (z * size.y + y) * size.x + x;
        if ((field[world.gridStart + (bit >> 5u)] & (1u << (bit & 31u))) != 0u) {
          return true;
        }
      }
    }
  }
  return false;
}

// Records the crossing of the triangle at word `at`, if it is the earliest yet.
fn crossTriangle(at: u32) {
  let firstEdge = fieldVector(at + 3u);
  let secondEdge = fieldVector(at + 6u);
  let normal = cross(firstEdge, secondEdge);
  let path = flight.position - flight.start;
  let fromCorner = flight.start - fieldVector(at);
  let approach = -dot(path, normal);
  let height = dot(fromCorner, normal);
  if (sign(height) * sign(approach) <= 0.0) {
    return;
  }
  let size = length(normal);
  let reached = max(abs(height) - SKIN * size, 0.0) / abs(approach);
  if (reached > flight.reached || abs(height) < ON_SURFACE * size) {
    return;
  }
  let turned = cross(fromCorner, path);
  let u = dot(secondEdge, turned) / approach;
  let v = -dot(firstEdge, turned) / approach;
  if (u < -EDGE_SLACK || v < -EDGE_SLACK || u + v > 1.0 + EDGE_SLACK) {
    return;
  }
  flight.reached = reached;
  flight.surface = field[at + TRIANGLE_SURFACE_WORD];
  flight.normal = normal * sign(approach) / size;
}
