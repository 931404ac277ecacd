/** Joins an effect with the effects that its events feed, into one list of layers. */
import { EmberwalkError } from "../../core/error";
import { problemAt } from "../../core/parse-or-refuse";
import { lookTraits, type LookTraits } from "../look/traits";
import { toSpread, type Spread } from "../look/values";
import { MOST_CHILDREN, type ParticleEvent } from "./behaviour-schema";
import {
  findRunaway,
  gainOf,
  reachableFrom,
  RUNAWAY_MESSAGE,
  totalBirths,
  type Feed,
} from "./event-graph";
import { unknownLayer } from "./mistakes";
import type { EffectDefinition, EffectStyle, Layer } from "./schema";

/** The most layers that one layer's events can feed: a row of the parameter table holds them. */
export const MOST_FEEDS = 12;
const MOST_JOINED_LAYERS = 128;
/** In any one layer, from one particle of each. Past this, a forecast would mean nothing. */
const MOST_DESCENDANTS = 1e9;

type Path = (string | number)[];

export interface StyleSource {
  definition: EffectDefinition;
  style: EffectStyle;
  /** Where the style is written, for messages. */
  path: Path;
}

/** An event with one target. */
export interface ResolvedEvent {
  event: ParticleEvent;
  /** Its place in the layer's `events`. Those that share it happen together. */
  index: number;
  /** The index of the layer that it feeds, if any. */
  target?: number;
  count: Spread;
}

export interface ResolvedLayer {
  layer: Layer;
  traits: LookTraits;
  path: Path;
  /** It belongs to another effect, so only events give birth in it. */
  borrowed: boolean;
  events: ResolvedEvent[];
  /** The scene needs to hear of it or its descendants, so it runs on the CPU. */
  signals: boolean;
}

export interface ResolvedEffect extends StyleSource {
  layers: ResolvedLayer[];
  feeds: Feed[];
}

type FindSource = (name: string, field: string | undefined) => StyleSource;

export function resolveEffect(source: StyleSource, find: FindSource): ResolvedEffect {
  const joiner = new Joiner(find);
  for (const layer of source.style.layers) joiner.include(source, layer, false);
  const layers = joiner.followEvents();

  const feeds = layers.flatMap(({ layer, events, path }, from) =>
    events.flatMap(({ event, index, target, count }) => {
      if (target === undefined) return [];
      const gain = gainOf(layer, { ...event, count });
      return [{ from, to: target, gain, path: [...path, "events", index] }];
    }),
  );
  const runaway = findRunaway(layers.length, feeds);
  if (runaway) refuse(runaway.path, RUNAWAY_MESSAGE);
  refuseFlood(layers, feeds);

  const signalling = layers.flatMap(({ signals }, index) => (signals ? [index] : []));
  const backwards = feeds.map((feed) => ({ ...feed, from: feed.to, to: feed.from }));
  for (const index of reachableFrom(signalling, backwards)) layers[index].signals = true;
  return { ...source, layers, feeds };
}

function refuseFlood(layers: ResolvedLayer[], feeds: Feed[]): void {
  const births = totalBirths(new Array<number>(layers.length).fill(1), feeds);
  const flooded =
    typeof births === "number" ? births : births.findIndex((each) => !(each <= MOST_DESCENDANTS));
  if (flooded < 0) return;
  refuse(
    layers[flooded].path,
    "Events give this layer over a billion descendants of one particle. Lower their counts.",
  );
}

function refuse(path: Path, message: string): never {
  throw new EmberwalkError(problemAt(path, message));
}

/** What one play of a layer's emission gives: its bursts, and its rate for as long as it runs. */
function birthsInOnePlay({ emission }: Layer, duration = 1): number {
  const seconds = Math.max((emission.end ?? duration) - emission.start, 0);
  const bursts = emission.bursts.reduce((sum, { count }) => sum + toSpread(count).mean, 0);
  return bursts + toSpread(emission.rate).mean * seconds;
}

class Joiner {
  private readonly layers: ResolvedLayer[] = [];
  private readonly sources: StyleSource[] = [];

  constructor(private readonly find: FindSource) {}

  /** The layer's index in the joined list, to which it is added the first time. */
  include(source: StyleSource, layer: Layer, borrowed: boolean): number {
    const known = this.layers.findIndex((has) => has.layer === layer && has.borrowed === borrowed);
    if (known >= 0) return known;
    const path = [...source.path, "layers", source.style.layers.indexOf(layer)];
    if (this.layers.length === MOST_JOINED_LAYERS) {
      refuse(path, `These effects join more than ${MOST_JOINED_LAYERS} layers. Feed fewer.`);
    }
    const signals = layer.events.some(({ signal }) => signal !== undefined);
    this.sources.push(source);
    const traits = lookTraits(layer.look);
    return this.layers.push({ layer, traits, path, borrowed, events: [], signals }) - 1;
  }

  /** Finds every event's targets, which may bring in further layers. */
  followEvents(): ResolvedLayer[] {
    for (const [at, owner] of this.layers.entries()) {
      owner.events = owner.layer.events.flatMap((event, index) =>
        this.targetsOf(event, at, [...owner.path, "events", index]).map(([target, multiple]) => {
          const { mean, variance } = toSpread(event.count);
          const count = { mean: mean * multiple, variance: variance * multiple };
          if (count.mean + count.variance > MOST_CHILDREN) {
            const most = MOST_CHILDREN.toLocaleString("en");
            const message = `One event can give a layer ${most} children. Give it fewer.`;
            refuse([...owner.path, "events", index], message);
          }
          return { event, index, target, count };
        }),
      );
      if (owner.events.length > MOST_FEEDS) {
        refuse([...owner.path, "events"], `A layer can feed ${MOST_FEEDS} layers. Feed fewer.`);
      }
    }
    return this.layers;
  }

  /** Each layer that the event feeds, with what multiplies the event's count there. */
  private targetsOf(event: ParticleEvent, at: number, path: Path): [number | undefined, number][] {
    const foreign = event.effect !== undefined;
    if (!foreign && event.layer === undefined) return [[undefined, 0]];
    const source =
      event.effect === undefined
        ? this.sources[at]
        : this.find(event.effect, problemAt([...path, "effect"], "").field);
    const borrowed = foreign || this.layers[at].borrowed;
    const { layers, duration } = source.style;

    if (event.layer === undefined) {
      const emitting = layers.filter((layer) => birthsInOnePlay(layer, duration) > 0);
      if (emitting.length === 0) refuse(path, "That effect emits nothing. Name a `layer` of it.");
      return emitting.map((layer) => [
        this.include(source, layer, borrowed),
        birthsInOnePlay(layer, duration),
      ]);
    }
    const layer = layers.find(({ name }) => name === event.layer);
    if (layer) return [[this.include(source, layer, borrowed), 1]];
    const names = layers.map(({ name }) => name);
    const mistake = unknownLayer([...path, "layer"], event.layer, names);
    return refuse(mistake.path, mistake.message);
  }
}
