// Orders the two sorted buckets from far to near in four dispatches, whatever their size:
// count into bins by distance, add the counts up, scatter, then rank within each bin.

struct View {
  eye: vec3f,
}

struct Entry {
  distance: u32,
  tag: u32,
  slot: u32,
  bin: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<storage, read> records: array<vec4u>;
@group(0) @binding(2) var<storage, read> list: array<u32>;
@group(0) @binding(3) var<storage, read> draws: array<u32>;
// In turn: how many each bin holds, where it starts, and where it ends.
@group(0) @binding(4) var<storage, read_write> bins: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> entries: array<Entry>;
@group(0) @binding(6) var<storage, read_write> order: array<u32>;

// A float's bits rise with its value, so their top ones make 1,024 bins for each doubling.
const BIN_SHIFT = 13u;
const FARTHEST = 4095.0;
// Ranking costs the square of a bin's size. Past this, particles at one distance stay unranked.
const MOST_RANKED = 1024u;

var<workgroup> totals: array<u32, THREADS>;

fn countOf(bucket: u32) -> u32 {
  return draws[bucket * DRAW_WORDS + COUNT_WORD];
}

fn total() -> u32 {
  return countOf(0) + countOf(1);
}

fn entryOf(index: u32) -> Entry {
  let slot = list[index];
  let range = distance(bitcast<vec3f>(records[2 * slot].xyz), view.eye);
  let bits = bitcast<u32>(min(range, FARTHEST));
  let bin = min((bitcast<u32>(FARTHEST) - bits) >> BIN_SHIFT, BINS_PER_BUCKET - 1);
  let firstBin = select(0, BINS_PER_BUCKET, index >= countOf(0));
  return Entry(bitcast<u32>(range), records[2 * slot + 1].w, slot, firstBin + bin);
}

fn comesBefore(one: Entry, other: Entry) -> bool {
  if (one.distance != other.distance) {
    return one.distance > other.distance;
  }
  return one.tag < other.tag || (one.tag == other.tag && one.slot < other.slot);
}

@compute @workgroup_size(THREADS)
fn count(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < total()) {
    atomicAdd(&bins[entryOf(id.x).bin], 1);
  }
}

@compute @workgroup_size(THREADS)
fn addUp(@builtin(local_invocation_index) thread: u32) {
  let share = 2 * BINS_PER_BUCKET / THREADS;
  var sum = 0u;
  for (var bin = thread * share; bin < (thread + 1) * share; bin++) {
    sum += atomicLoad(&bins[bin]);
  }
  totals[thread] = sum;
  workgroupBarrier();
  var start = 0u;
  for (var earlier = 0u; earlier < thread; earlier++) {
    start += totals[earlier];
  }
  for (var bin = thread * share; bin < (thread + 1) * share; bin++) {
    start += atomicExchange(&bins[bin], start);
  }
}

@compute @workgroup_size(THREADS)
fn scatter(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < total()) {
    let entry = entryOf(id.x);
    entries[atomicAdd(&bins[entry.bin], 1)] = entry;
  }
}

@compute @workgroup_size(THREADS)
fn rank(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= total()) {
    return;
  }
  let entry = entries[id.x];
  var start = 0u;
  if (entry.bin > 0) {
    start = atomicLoad(&bins[entry.bin - 1]);
  }
  let end = atomicLoad(&bins[entry.bin]);
  var place = id.x;
  if (end - start <= MOST_RANKED) {
    place = start;
    for (var other = start; other < end; other++) {
      place += u32(comesBefore(entries[other], entry));
    }
  }
  order[place] = entry.slot;
}
