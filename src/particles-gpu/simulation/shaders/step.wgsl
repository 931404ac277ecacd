// The kernels that change particles. Only the GPU knows how much work there is, so each thread
// strides through it, and a dispatch of any size gives the same result.

// Moves every awake particle on, and frees those that died in the step before.
@compute @workgroup_size(WORKGROUP_SIZE)
fn update(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let end = slotsInUse();
  for (var slot = id.x; slot < end; slot += groups.x * WORKGROUP_SIZE) {
    let particle = particles[slot];
    let row = particle.tag & ROW_MASK;
    if (particle.timer == 0u || layers[row].state != ROW_AWAKE) {
      continue;
    }
    if ((particle.timer & SPENT) != 0u) {
      release(slot, row);
      continue;
    }
    loadFlight(particle);
    flight.seconds = STEP_SECONDS;
    flight.previousAge = flight.age;
    flight.age += TICKS_PER_STEP;
    if (uses(BEHAVIOUR_ATTACHED)) {
      flight.position += layers[row].shift;
    }
    fly();
    raiseEvents(false);
    particles[slot] = packFlight();
    if (layers[row].trailStride > 0u) {
      extendTrail(trailOf(slot), layers[row].trailStride);
    }
  }
}

fn extendTrail(trail: u32, stride: u32) {
  if (trail == NO_SLOT) {
    return;
  }
  if (flight.previousAge / stride != flight.age / stride) {
    for (var point = TRAIL_POINTS - 1u; point > 0u; point--) {
      trails[trail].points[point] = trails[trail].points[point - 1u];
    }
    let age = f32(flight.previousAge) / f32(TICKS_PER_SECOND);
    trails[trail].points[0] = vec4f(trails[trail].head.position, age);
  }
  trails[trail].head = packFlight();
}

// Fills the CPU's orders, and those that the last step's events queued.
@compute @workgroup_size(WORKGROUP_SIZE)
fn spawn(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let queue = 1u - world.queue;
  let queued = min(atomicLoad(&counters.queued[queue]), world.queueCapacity);
  for (var job = id.x; job < queued + world.orderCount; job += groups.x * WORKGROUP_SIZE) {
    let fromEvent = queue * world.queueCapacity + job;
    let order = orders[select(2u * world.queueCapacity + job - queued, fromEvent, job < queued)];
    if (layers[order.tag & ROW_MASK].state == ROW_AWAKE) {
      fill(order);
    }
  }
}

fn fill(order: Order) {
  let spread = spreadOf(order);
  for (var index = 0u; index < order.count; index++) {
    let slot = admit(order.tag & ROW_MASK);
    if (slot == NO_SLOT) {
      return;
    }
    bear(order, spread, index);
    fly();
    raiseEvents(true);
    particles[slot] = packFlight();
    startTrail(trailOf(slot));
  }
}

fn startTrail(trail: u32) {
  if (trail == NO_SLOT) {
    return;
  }
  let flown = select(f32(flight.age) / f32(TICKS_PER_SECOND), 0.0, flight.resting);
  for (var point = 0u; point < TRAIL_POINTS; point++) {
    trails[trail].points[point] = vec4f(flight.position - flight.velocity * flown, 0.0);
  }
  trails[trail].head = packFlight();
}

// Frees the particles of rows that were removed, and cancels the births queued for them.
@compute @workgroup_size(WORKGROUP_SIZE)
fn purge(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let end = slotsInUse();
  let stride = groups.x * WORKGROUP_SIZE;
  for (var slot = id.x; slot < end; slot += stride) {
    let row = particles[slot].tag & ROW_MASK;
    if (particles[slot].timer != 0u && layers[row].state == ROW_FREE) {
      release(slot, row);
    }
  }
  for (var order = id.x; order < 2u * world.queueCapacity; order += stride) {
    if (layers[orders[order].tag & ROW_MASK].state == ROW_FREE) {
      orders[order].count = 0u;
    }
  }
}

// Records that were simulated on the CPU, bound in place of the field: a header with their number
// and their length in texels, then each particle, or each trail with its particle at its head.
@group(0) @binding(8) var<storage, read> arrivals: array<vec4u>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn adopt(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let header = arrivals[0];
  for (var record = id.x; record < header.x; record += groups.x * WORKGROUP_SIZE) {
    let at = 1u + record * header.y;
    let place = arrivals[at];
    let motion = arrivals[at + 1u];
    let slot = admit(motion.w & ROW_MASK);
    if (slot == NO_SLOT) {
      return;
    }
    let particle = Particle(bitcast<vec3f>(place.xyz), place.w, bitcast<vec3f>(motion.xyz), motion.w);
    particles[slot] = particle;
    let trail = trailOf(slot);
    if (trail != NO_SLOT) {
      trails[trail].head = particle;
      for (var point = 0u; point < TRAIL_POINTS; point++) {
        trails[trail].points[point] = bitcast<vec4f>(arrivals[at + 2u + point]);
      }
    }
  }
}
