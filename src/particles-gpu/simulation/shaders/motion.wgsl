// Takes the flight through its `seconds`. The caller has set its age at both ends.
fn fly() {
  let layer = &layers[flight.row];
  flight.start = flight.position;
  flight.surface = 0u;
  flight.spent = (flight.age << FIXED_SHIFT) >= flight.life * (*layer).visibleShare;
  if (!flight.resting) {
    integrate(acceleration(), (*layer).drag);
    if (uses(BEHAVIOUR_TERMINAL_SPEED)) {
      limitSpeed((*layer).terminalSpeed);
    }
    if (uses(BEHAVIOUR_COLLISION) && world.nodeCount > 0u) {
      trace((*layer).surfaces);
      if (flight.surface != 0u) {
        collide();
      }
    }
  }
  if (meetsItsEnd()) {
    flight.spent = true;
  }
}

// The exact solution of v′ = a − kv over h seconds.
fn integrate(a: vec3f, k: f32) {
  let h = flight.seconds;
  let z = k * h;
  let series = 1.0 / 24.0 - z * (1.0 / 120.0 - z * (1.0 / 720.0 - z / 5040.0));
  let push = h * h * (0.5 - z * (1.0 / 6.0 - z * series));
  let coast = h - k * push;
  flight.position += flight.velocity * coast + a * push;
  flight.velocity += (a - k * flight.velocity) * coast;
}

fn limitSpeed(terminalSpeed: f32) {
  let speed = length(flight.velocity);
  if (speed > terminalSpeed) {
    flight.velocity *= terminalSpeed / speed;
    flight.position = flight.start + flight.velocity * flight.seconds;
  }
}

fn collide() {
  flight.position = flight.start + (flight.position - flight.start) * flight.reached;
  let response = layers[flight.row].response;
  if (response == RESPONSE_DIE) {
    flight.spent = true;
  } else if (response == RESPONSE_STICK) {
    comeToRest();
  } else {
    rebound();
  }
}

fn rebound() {
  let layer = &layers[flight.row];
  let into = -dot(flight.velocity, flight.normal);
  let along = (flight.velocity + flight.normal * into) * (1.0 - (*layer).friction);
  flight.velocity = along + flight.normal * max(abs(into) * (*layer).bounce, LIFT_OFF_SPEED);
  let settles = (*layer).lift < 0.0 && flight.normal.y > REST_SLOPE;
  if (settles && length(flight.velocity) < REST_SPEED) {
    comeToRest();
  }
  if (into < SLIDE_SPEED) {
    flight.surface = 0u;
  }
}

fn comeToRest() {
  flight.resting = true;
  flight.velocity = flight.normal;
  if (uses(BEHAVIOUR_DIES_AT_REST)) {
    flight.spent = true;
  }
}

fn meetsItsEnd() -> bool {
  let layer = &layers[flight.row];
  var ends = false;
  if (uses(BEHAVIOUR_DIES_SLOW)) {
    ends = flight.resting || length(flight.velocity) < (*layer).slowestSpeed;
  }
  if (uses(BEHAVIOUR_DIES_OUT_OF_BOUNDS)) {
    let side = (*layer).side;
    let local = turnIntoWorld(flight.position - (*layer).origin, vec3f(side.x, 0.0, -side.z));
    ends = ends || any(local < (*layer).boundsMin) || any(local > (*layer).boundsMax);
  }
  if (uses(BEHAVIOUR_DIES_OUT_OF_VIEW)) {
    let inside = vec4f(flight.position, 1.0) * world.viewPlanes;
    ends = ends || any(inside < vec4f(-(*layer).spriteRadius));
  }
  return ends;
}
