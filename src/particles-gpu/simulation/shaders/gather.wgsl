// The kernels that list what is to be drawn: the particles of each bucket, and then the trails.
// Their buffers are bound in place of some that they do not need.

struct Group {
  // The most that the CPU has made room for.
  bound: u32,
  // Where the CPU simulator's own records of this group were copied to.
  mirrorStart: u32,
  mirrorCount: u32,
}

// An indexed indirect draw, and then where its records are in the list.
struct Draw {
  indexCount: u32,
  instanceCount: u32,
  firstIndex: u32,
  baseVertex: u32,
  firstInstance: u32,
  start: u32,
  count: u32,
  unused: u32,
}

const TRAIL_GROUP = BUCKETS;
const INDICES_PER_QUAD = 6u;

@group(0) @binding(4) var<storage, read_write> list: array<u32>;
@group(0) @binding(5) var<storage, read_write> draws: array<Draw>;
@group(0) @binding(8) var<storage, read> plan: array<Group>;

fn groupCount(group: u32) -> u32 {
  return min(plan[group].mirrorCount + atomicLoad(&counters.groupTotals[group]), plan[group].bound);
}

fn groupStarts() -> array<u32, GROUP_SLOTS> {
  var starts: array<u32, GROUP_SLOTS>;
  for (var group = 0u; group < TRAIL_GROUP; group++) {
    starts[group + 1u] = starts[group] + groupCount(group);
  }
  return starts;
}

fn append(group: u32, start: u32, record: u32) {
  let place = plan[group].mirrorCount + atomicAdd(&counters.groupCursors[group], 1u);
  if (place < plan[group].bound) {
    list[start + place] = record;
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn tally(@builtin(global_invocation_id) id: vec3u) {
  let row = id.x;
  if (row < arrayLength(&layers) && layers[row].state == ROW_AWAKE && layers[row].bucket < BUCKETS) {
    atomicAdd(&counters.groupTotals[layers[row].bucket], atomicLoad(&counters.live[row]));
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn gather(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  var starts = groupStarts();
  let stride = groups.x * WORKGROUP_SIZE;
  for (var group = 0u; group <= TRAIL_GROUP; group++) {
    for (var index = id.x; index < plan[group].mirrorCount; index += stride) {
      list[starts[group] + index] = plan[group].mirrorStart + index;
    }
  }
  let end = slotsInUse();
  for (var slot = id.x; slot < end; slot += stride) {
    let layer = &layers[particles[slot].tag & ROW_MASK];
    if (particles[slot].timer == 0u || (*layer).state != ROW_AWAKE) {
      continue;
    }
    if ((*layer).bucket < BUCKETS) {
      append((*layer).bucket, starts[(*layer).bucket], slot);
    }
    if ((*layer).trailStride > 0u && trailOf(slot) != NO_SLOT) {
      append(TRAIL_GROUP, starts[TRAIL_GROUP], trailOf(slot));
    }
  }
}

@compute @workgroup_size(1)
fn publish() {
  var starts = groupStarts();
  for (var group = 0u; group <= TRAIL_GROUP; group++) {
    let listed = plan[group].mirrorCount + atomicLoad(&counters.groupCursors[group]);
    let count = min(listed, plan[group].bound);
    let quads = count * select(1u, TRAIL_POINTS, group == TRAIL_GROUP);
    draws[group] = Draw(quads * INDICES_PER_QUAD, 1u, 0u, 0u, 0u, starts[group], count, 0u);
  }
}
