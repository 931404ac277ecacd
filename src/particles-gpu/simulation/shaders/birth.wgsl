// What the particles of one order share.
struct Spread {
  // The middle of the spread, and two directions across it.
  axis: vec3f,
  across: vec3f,
  third: vec3f,
  // How far round an even burst starts, in turns.
  firstTurn: f32,
}

// The random numbers of one birth follow from a seed and a serial number alone.
fn diceFor(seed: u32, serial: u32) -> u32 {
  return hash32(seed + serial * GOLDEN_RATIO_32);
}

fn rollBits(dice: u32, which: u32) -> u32 {
  return hash32(dice + (which + 1u) * GOLDEN_RATIO_32);
}

fn roll(dice: u32, which: u32) -> f32 {
  return toUnit(rollBits(dice, which));
}

fn rollThree(dice: u32, which: u32) -> vec3f {
  return vec3f(roll(dice, which), roll(dice, which + 1u), roll(dice, which + 2u));
}

fn spreadOf(order: Order) -> Spread {
  let layer = &layers[order.tag & ROW_MASK];
  let dice = diceFor(order.seed, ORDER_SERIAL);
  var axis = select(order.normal, order.velocity, (*layer).align == ALIGN_VELOCITY);
  if ((*layer).align == ALIGN_RANDOM) {
    axis = onSphere(2.0 * roll(dice, ROLL_TILT) - 1.0, TURN * roll(dice, ROLL_TURN));
  } else if ((*layer).align == ALIGN_DIRECTION || dot(axis, axis) < NO_DIRECTION) {
    axis = (*layer).direction;
  }
  axis = normalize(axis);
  let crossing = cross(axis, (*layer).side);
  let third = normalize(select(crossing, vec3f(0.0, 1.0, 0.0), dot(crossing, crossing) < NO_DIRECTION));
  return Spread(axis, cross(third, axis), third, roll(dice, ROLL_PLACE));
}

// A unit vector within the layer's spread.
fn takeAim(spread: Spread, dice: u32, serial: u32, total: u32) -> vec3f {
  let layer = &layers[flight.row];
  let jets = (*layer).jets;
  var tilt = roll(dice, ROLL_TILT);
  var turn = roll(dice, ROLL_TURN);
  if ((*layer).pattern == PATTERN_FAN) {
    let place = select(turn, f32(serial % jets) / f32(jets - 1u), jets > 1u);
    let angle = (*layer).spread * (2.0 * place - 1.0);
    return spread.axis * cos(angle) + spread.across * sin(angle);
  }
  if ((*layer).pattern == PATTERN_EVEN) {
    tilt = (f32(serial % total) + 0.5) / f32(total);
    let ring = (*layer).innerCosine == (*layer).outerCosine;
    turn = spread.firstTurn + select(toUnit(serial * GOLDEN_RATIO_32), tilt, ring);
  }
  if (jets > 0u) {
    turn = f32(serial % jets) / f32(jets);
  }
  let cosine = (*layer).innerCosine + ((*layer).outerCosine - (*layer).innerCosine) * tilt;
  let sine = sqrt(max(1.0 - cosine * cosine, 0.0));
  let sideways = spread.across * cos(TURN * turn) + spread.third * sin(TURN * turn);
  return spread.axis * cosine + sideways * sine;
}

// Makes the flight the order's `index`th particle, at the moment of its birth.
fn bear(order: Order, spread: Spread, index: u32) {
  flight.row = order.tag & ROW_MASK;
  let layer = &layers[flight.row];
  let serial = (order.first + index) & SERIAL_MASK;
  let dice = diceFor(order.seed, serial);

  const TICK = WHOLE_STEP / TICKS_PER_STEP;
  let moment = min(order.start + index * order.spacing, WHOLE_STEP);
  let elapsed = f32(moment) / f32(WHOLE_STEP);
  flight.seconds = (1.0 - elapsed) * STEP_SECONDS;
  flight.previousAge = 0u;
  flight.age = (WHOLE_STEP - moment + TICK / 2u) / TICK;
  let extraLife = ((rollBits(dice, ROLL_LIFE) >> 17u) * ((*layer).lifeSpan + 1u)) >> 15u;
  flight.life = (*layer).leastLife + extraLife;
  flight.resting = uses(BEHAVIOUR_BORN_RESTING);

  let id = rollBits(dice, ROLL_ID) & ~ROW_MASK;
  let child = (id & ~FAMILY_MASK) | (order.tag & FAMILY_MASK);
  flight.tag = select(child, id, (order.tag & NEW_FAMILY) != 0u) | flight.row;

  let spot = pickSpot(rollThree(dice, ROLL_PLACE), serial);
  let offset = (*layer).offset + turnIntoWorld(spot.position, (*layer).side);
  flight.position = order.place + order.travel * elapsed + offset;

  let speed = (*layer).leastSpeed + (*layer).speedSpan * roll(dice, ROLL_SPEED);
  let outward = turnIntoWorld(spot.outward, (*layer).side) * (*layer).outward;
  let launch = takeAim(spread, dice, serial, order.total) * speed + outward;
  let jitter = (2.0 * rollThree(dice, ROLL_JITTER) - 1.0) * (*layer).jitter;
  let velocity = launch * order.speedScale + jitter + order.velocity * (*layer).inherit;
  flight.velocity = select(velocity, spread.axis, flight.resting);
}
