// The buffers that every kernel shares, and the pools of slots in them.
// The constants, and the structs Layer, Feed, Order and World, are declared by shader-source.ts.

struct Particle {
  position: vec3f,
  timer: u32,
  velocity: vec3f,
  tag: u32,
}

struct Trail {
  head: Particle,
  points: array<vec4f, TRAIL_POINTS>,
}

// Slots that were given back wait on a stack. Those from `highWater` on have never been used.
struct Pool {
  stacked: atomic<i32>,
  highWater: atomic<u32>,
}

struct Counters {
  pools: array<Pool, 2>,
  queued: array<atomic<u32>, 2>,
  dropped: atomic<u32>,
  unused: u32,
  groupTotals: array<atomic<u32>, GROUP_SLOTS>,
  groupCursors: array<atomic<u32>, GROUP_SLOTS>,
  live: array<atomic<u32>>,
}

const PARTICLE_POOL = 0u;
const TRAIL_POOL = 1u;
const NO_SLOT = 0xffffffffu;
const FAMILY_MASK = ~((1u << FAMILY_SHIFT) - 1u);
const TURN = 6.283185307179586;

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(2) var<storage, read_write> counters: Counters;
// The stack of free particles, each particle's trail, and the stack of free trails.
@group(0) @binding(3) var<storage, read_write> slots: array<u32>;
// Two queues of events, which take turns, and then the orders from the CPU.
@group(0) @binding(4) var<storage, read_write> orders: array<Order>;
@group(0) @binding(5) var<storage, read_write> trails: array<Trail>;
@group(0) @binding(6) var<storage, read> layers: array<Layer>;
// The tile of curl noise, and then the triangles of mesh emitters.
@group(0) @binding(7) var<storage, read> tables: array<f32>;
@group(0) @binding(8) var<storage, read> field: array<u32>;

fn hash32(value: u32) -> u32 {
  var bits = (value ^ (value >> 16u)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
  return bits ^ (bits >> 16u);
}

fn toUnit(bits: u32) -> f32 {
  return f32(bits >> 8u) / 16777216.0;
}

fn tableVector(at: u32) -> vec3f {
  return vec3f(tables[at], tables[at + 1u], tables[at + 2u]);
}

fn stackStart(pool: u32) -> u32 {
  return pool * 2u * world.particleCapacity;
}

fn trailOf(slot: u32) -> u32 {
  return slots[world.particleCapacity + slot];
}

fn slotsInUse() -> u32 {
  return atomicLoad(&counters.pools[PARTICLE_POOL].highWater);
}

// No dispatch both takes and gives back, which is what makes the stacks safe.
fn takeSlot(pool: u32, capacity: u32) -> u32 {
  let stacked = atomicSub(&counters.pools[pool].stacked, 1);
  if (stacked > 0) {
    return slots[stackStart(pool) + u32(stacked) - 1u];
  }
  atomicAdd(&counters.pools[pool].stacked, 1);
  let fresh = atomicAdd(&counters.pools[pool].highWater, 1u);
  if (fresh < capacity) {
    return fresh;
  }
  atomicSub(&counters.pools[pool].highWater, 1u);
  atomicAdd(&counters.dropped, 1u);
  return NO_SLOT;
}

fn giveBack(pool: u32, slot: u32) {
  slots[stackStart(pool) + u32(atomicAdd(&counters.pools[pool].stacked, 1))] = slot;
}

// Finds room for a particle of this row, and for its trail if the layer has them.
fn admit(row: u32) -> u32 {
  let slot = takeSlot(PARTICLE_POOL, world.particleCapacity);
  if (slot != NO_SLOT) {
    atomicAdd(&counters.live[row], 1u);
    var trail = NO_SLOT;
    if (layers[row].trailStride > 0u) {
      trail = takeSlot(TRAIL_POOL, world.trailCapacity);
    }
    slots[world.particleCapacity + slot] = trail;
  }
  return slot;
}

fn release(slot: u32, row: u32) {
  particles[slot].timer = 0u;
  giveBack(PARTICLE_POOL, slot);
  atomicSub(&counters.live[row], 1u);
  let trail = trailOf(slot);
  if (trail != NO_SLOT) {
    giveBack(TRAIL_POOL, trail);
  }
}
