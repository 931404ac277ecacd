// One particle on its way through one step. Each file of the kernel has a twin in
// src/particles/cpu or src/particles/collision, and the tests hold the two together.

struct Flight {
  position: vec3f,
  velocity: vec3f,
  // Where it was when the step began.
  start: vec3f,
  // How much of the step it lives through.
  seconds: f32,
  // In ticks.
  age: u32,
  previousAge: u32,
  life: u32,
  resting: bool,
  spent: bool,
  tag: u32,
  row: u32,
  // What it hit in this step; 0 for nothing.
  surface: u32,
  // The share of its path that came before the hit.
  reached: f32,
  normal: vec3f,
}

var<private> flight: Flight;

fn loadFlight(particle: Particle) {
  flight.position = particle.position;
  flight.velocity = particle.velocity;
  flight.age = particle.timer & TICKS_MASK;
  flight.life = (particle.timer >> LIFE_SHIFT) & TICKS_MASK;
  flight.resting = (particle.timer & RESTING) != 0u;
  flight.tag = particle.tag;
  flight.row = particle.tag & ROW_MASK;
}

fn packFlight() -> Particle {
  let flags = select(0u, RESTING, flight.resting) | select(0u, SPENT, flight.spent);
  let timer = flight.age | (flight.life << LIFE_SHIFT) | flags;
  return Particle(flight.position, timer, flight.velocity, flight.tag);
}

fn uses(behaviour: u32) -> bool {
  return (layers[flight.row].behaviours & behaviour) != 0u;
}
