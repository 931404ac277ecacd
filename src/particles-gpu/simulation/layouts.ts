/** The memory that only the GPU simulator has. */
import { MOST_FEEDS } from "../../particles/definition/resolve";
import { FEED_FIELDS, LAYER_FIELDS, type Fields } from "../../particles/storage/layer-parameters";
import { BUCKETS, MAX_ROWS } from "../../particles/storage/particle-record";
import { VIEW_PLANES } from "../../particles/world";
import { StructLayout } from "./struct-layout";

export const WORD_BYTES = 4;
export const WORKGROUP_SIZE = 64;

/** What is drawn comes in groups: the particles of each bucket, and then the trails. */
export const TRAIL_GROUP = BUCKETS;
export const GROUPS = BUCKETS + 1;
export const GROUP_SLOTS = 8;
/** The lengths of the structs `Group` and `Draw`. */
export const GROUP_WORDS = 3;
export const DRAW_WORDS = 8;

/** Where the members of the struct `Counters` lie. */
export const CounterWord = {
  queued: 4,
  dropped: 6,
  groupTotals: 8,
  live: 8 + 2 * GROUP_SLOTS,
} as const;
export const COUNTER_WORDS = CounterWord.live + MAX_ROWS;

const ROW_FIELDS = {
  ...LAYER_FIELDS,
  /** In the tables. */
  meshStart: "u32",
  meshTriangles: "u32",
  feedCount: "u32",
} as const satisfies Fields;

/** The kernels' uniforms: the `World`, the collision field's header, and the sizes of the pools. */
const WORLD_FIELDS = {
  wind: "vec3f",
  step: "u32",
  visitorFeet: "vec3f",
  visitorHeight: "f32",
  gridOrigin: "vec3f",
  cellsPerMetre: "f32",
  gridSize: "vec3f",
  visitorSpeed: "f32",
  nodeCount: "u32",
  trianglesStart: "u32",
  gridStart: "u32",
  particleCapacity: "u32",
  trailCapacity: "u32",
  queueCapacity: "u32",
  /** Which of the two queues this step's events go to. */
  queue: "u32",
  /** Orders from the CPU in this step. */
  orderCount: "u32",
} as const satisfies Fields;

export class Layouts {
  readonly feed = new StructLayout(FEED_FIELDS);
  readonly layer = new StructLayout(ROW_FIELDS);
  readonly world = new StructLayout(WORLD_FIELDS);
  /** A row is a layer and its feeds. */
  readonly rowWords = this.layer.words + MOST_FEEDS * this.feed.words;
  readonly worldWords = this.world.words + VIEW_PLANES * 4;

  declare(): string[] {
    return [
      this.feed.declare("Feed"),
      this.layer.declare("Layer", `feeds: array<Feed, ${MOST_FEEDS}>`),
      this.world.declare("World", "viewPlanes: mat4x4f"),
    ];
  }
}
