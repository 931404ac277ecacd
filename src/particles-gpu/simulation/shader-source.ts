/** Joins the kernel's files, under the CPU simulator's own constants and layouts. */
import { STEP_SECONDS } from "../../core/clock";
import { GOLDEN_RATIO_32 } from "../../core/random";
import * as field from "../../particles/collision/field";
import { ORDER_SERIAL, SERIAL_MASK } from "../../particles/cpu/birth";
import { Roll } from "../../particles/cpu/dice";
import { STEP_PER_FIXED_TICK } from "../../particles/cpu/events";
import { NEAREST_PUSH } from "../../particles/cpu/forces";
import { LIFT_OFF_SPEED, REST_SLOPE, REST_SPEED, SLIDE_SPEED } from "../../particles/cpu/motion";
import { NOISE_CELLS } from "../../particles/curl-noise";
import { CHILDREN_PER_ORDER } from "../../particles/placing/demand";
import { NEW_FAMILY, ORDER_FIELDS, WHOLE_STEP } from "../../particles/storage/birth-orders";
import * as parameters from "../../particles/storage/layer-parameters";
import { RECORD_CONSTANTS } from "../../particles/storage/particle-record";
import { NO_DIRECTION } from "../../particles/step-vector";
import { VISITOR_REACH } from "../../particles/world";
import { GROUP_SLOTS, WORKGROUP_SIZE, type Layouts } from "./layouts";
import birth from "./shaders/birth.wgsl";
import events from "./shaders/events.wgsl";
import flight from "./shaders/flight.wgsl";
import forces from "./shaders/forces.wgsl";
import gather from "./shaders/gather.wgsl";
import motion from "./shaders/motion.wgsl";
import shapes from "./shaders/shapes.wgsl";
import step from "./shaders/step.wgsl";
import storage from "./shaders/storage.wgsl";
import trace from "./shaders/trace.wgsl";
import { StructLayout } from "./struct-layout";

type Constants = Readonly<Record<string, number>>;

export function shaderSource(layouts: Layouts): string {
  const { SKIN, ON_SURFACE, EDGE_SLACK, ...fieldLayout } = field;
  const { FIXED_ONE, FIXED_SHIFT, MESH_TRIANGLE_FLOATS } = parameters;
  const integers: Constants[] = [
    RECORD_CONSTANTS,
    fieldLayout,
    { FIXED_ONE, FIXED_SHIFT, MESH_TRIANGLE_FLOATS, NOISE_CELLS, GOLDEN_RATIO_32 },
    { WHOLE_STEP, NEW_FAMILY, ORDER_SERIAL, SERIAL_MASK, STEP_PER_FIXED_TICK },
    { CHILDREN_PER_ORDER, GROUP_SLOTS, WORKGROUP_SIZE },
    prefixed("BEHAVIOUR", parameters.Behaviour),
    prefixed("SHAPE", parameters.Shape),
    prefixed("PATTERN", parameters.Pattern),
    prefixed("ALIGN", parameters.Align),
    prefixed("RESPONSE", parameters.Response),
    prefixed("SURFACE", parameters.Surface),
    prefixed("TRIGGER", parameters.Trigger),
    prefixed("ROW", parameters.RowState),
    prefixed("ROLL", Roll),
  ];
  const floats: Constants[] = [
    { STEP_SECONDS, NO_DIRECTION, VISITOR_REACH, NEAREST_PUSH, SKIN, ON_SURFACE, EDGE_SLACK },
    { LIFT_OFF_SPEED, REST_SLOPE, REST_SPEED, SLIDE_SPEED },
  ];
  return [
    ...declare(integers, "u32"),
    ...declare(floats, "f32"),
    ...layouts.declare(),
    new StructLayout(ORDER_FIELDS).declare("Order"),
    ...[storage, flight, forces, trace, motion, shapes, birth, events, step, gather],
  ].join("\n");
}

function declare(groups: Constants[], type: string): string[] {
  return groups
    .flatMap((group) => Object.entries(group))
    .map(([name, value]) => `const ${name}: ${type} = ${value};`);
}

/** Names the members of an enumeration as constants: `diesAtRest` becomes `PREFIX_DIES_AT_REST`. */
function prefixed(prefix: string, members: Constants): Constants {
  const nameOf = (member: string): string => member.replace(/[A-Z]/g, "_$&").toUpperCase();
  return Object.fromEntries(
    Object.entries(members).map(([member, value]) => [`${prefix}_${nameOf(member)}`, value]),
  );
}
