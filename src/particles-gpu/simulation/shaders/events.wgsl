// Turns what happened to the flight in this step into orders for the next.
fn raiseEvents(newborn: bool) {
  for (var index = 0u; index < layers[flight.row].feedCount; index++) {
    let feed = layers[flight.row].feeds[index];
    let happened = feed.trigger == TRIGGER_PATH
      || (feed.trigger == TRIGGER_BIRTH && newborn)
      || (feed.trigger == TRIGGER_COLLISION && (flight.surface & feed.surfaces) != 0u)
      || (feed.trigger == TRIGGER_DEATH && flight.spent);
    if (happened) {
      raise(feed, index);
    }
  }
}

fn raise(feed: Feed, index: u32) {
  // All follows from the parent's id, life and age: never from where it is stored.
  let id = (flight.tag >> ID_SHIFT) | (flight.life << (32u - ID_SHIFT));
  let identity = hash32(id ^ layers[flight.row].salt);
  var order = describe(feed);
  var times = 1u;
  if (feed.trigger == TRIGGER_PATH) {
    let phase = (identity >> 2u) % feed.interval;
    let before = ((flight.previousAge << FIXED_SHIFT) + phase) % feed.interval;
    times = (before + ((flight.age - flight.previousAge) << FIXED_SHIFT)) / feed.interval;
    if (times == 0u || flight.resting) {
      return;
    }
    order.start = (feed.interval - before) * STEP_PER_FIXED_TICK;
  }
  let luck = hash32(identity + ((flight.age << 2u) + feed.event) * GOLDEN_RATIO_32);
  if ((luck >> 8u) >= feed.chance) {
    return;
  }
  order.seed = hash32(luck + index + 1u);
  let fixedCount = feed.leastCount + ((feed.countSpan * (order.seed >> 24u)) >> 8u);
  order.total = ((fixedCount + (order.seed & (FIXED_ONE - 1u))) >> FIXED_SHIFT) * times;
  if (times > 1u) {
    order.spacing = feed.interval * times * STEP_PER_FIXED_TICK / order.total;
  }
  enqueue(order);
}

// An order that says where the event happened.
fn describe(feed: Feed) -> Order {
  var order: Order;
  let atStart = feed.trigger == TRIGGER_PATH || feed.trigger == TRIGGER_BIRTH;
  order.tag = feed.row | (flight.tag & FAMILY_MASK);
  order.speedScale = 1.0;
  order.place = select(flight.position, flight.start, atStart);
  if (feed.trigger == TRIGGER_PATH) {
    order.travel = flight.position - flight.start;
  }
  if (flight.resting) {
    order.normal = flight.velocity;
  } else {
    order.velocity = flight.velocity;
  }
  if (flight.surface != 0u) {
    order.normal = flight.normal;
  }
  return order;
}

// Queues an order in parts, so that no thread has many children to bear.
fn enqueue(whole: Order) {
  var part = whole;
  for (; part.first < whole.total; part.first += CHILDREN_PER_ORDER) {
    part.count = min(whole.total - part.first, CHILDREN_PER_ORDER);
    part.start = whole.start + part.first * whole.spacing;
    let place = atomicAdd(&counters.queued[world.queue], 1u);
    if (place >= world.queueCapacity) {
      atomicAdd(&counters.dropped, 1u);
      return;
    }
    orders[world.queue * world.queueCapacity + place] = part;
  }
}
