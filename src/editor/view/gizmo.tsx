import type { JSX } from "preact";
import { headingToDirection, type Vec3 } from "../../core/geometry";
import { addScaled } from "../../core/vector";
import {
  pixelDistance,
  pixelsPerMetre,
  worldToPixel,
  type Pixel,
  type View,
} from "../../roam/projection";
import type { PlacedPoint } from "../document/points";
import type { Editor } from "../editor";
import { AXES, axisDrag, sizeDrag, turnDrag } from "./drags";
import { circle } from "./outlines";
import { svgPath } from "./paths";
import { sizingOf, turned, turningOf } from "./transform";
import type { ViewPointer } from "./view-pointer";

interface GizmoProps {
  editor: Editor;
  pointer: ViewPointer;
  view: View;
  placed: PlacedPoint;
}

interface ArmProps {
  name: string;
  from: Pixel;
  to: Pixel | undefined;
  tip: "arrow" | "box";
  axis: number;
  onPress: (event: PointerEvent) => void;
}

const ARM_PIXELS = 84;
/** An arm that points at the eye cannot be dragged along. */
const SHORTEST_ARM_PIXELS = 24;
const SCALE_RING_PIXELS = 52;
const AXIS_NAMES = ["X", "Y", "Z"];
const TIPS = { arrow: "M-4 -6.5L11 0L-4 6.5Z", box: "M-5.5 -5.5h11v11h-11Z" };

/** The handles of the chosen tool. A point that cannot be turned or resized has those for moving. */
export function Gizmo({ editor, pointer, view, placed }: GizmoProps): JSX.Element | null {
  const { data } = editor.document;
  const { tool } = editor.current;
  const centre = worldToPixel(view, placed.point);
  if (!centre) return null;
  const reach = ARM_PIXELS / pixelsPerMetre(view, placed.point);
  const tipOf = (direction: Readonly<Vec3>): Pixel | undefined =>
    worldToPixel(view, addScaled(placed.point, direction, reach));
  const turning = turningOf(data, placed);
  const sizing = sizingOf(data, placed);

  if (tool === "rotate" && turning) {
    const ring = svgPath(view, circle(placed.point, reach).points);
    const knob = tipOf(headingToDirection(turning.heading)) ?? centre;
    const onPress = (event: PointerEvent): void =>
      pointer.hold(event, placed, "Rotate", (start) => turnDrag(start, turning));
    return (
      <g class="ed-handle" data-axis="Y" data-handle="Rotate" onPointerDown={onPress}>
        <path class="ed-grip" d={ring} />
        <path d={ring} />
        <circle class="ed-tip" cx={knob[0]} cy={knob[1]} r={7} />
      </g>
    );
  }
  if (tool === "scale" && sizing) {
    const arms = sizing.axes.map((axis) => {
      const direction = turned(AXES[axis], turning?.heading ?? 0);
      const onPress = (event: PointerEvent): void =>
        pointer.hold(event, placed, "Resize", (start) =>
          sizeDrag(start, sizing, { axis, direction }),
        );
      const name = `Scale ${AXIS_NAMES[axis]}`;
      return (
        <Arm
          key={axis}
          {...{ name, axis, onPress }}
          tip="box"
          from={centre}
          to={tipOf(direction)}
        />
      );
    });
    const onPress = (event: PointerEvent): void =>
      pointer.hold(event, placed, "Resize", (start) => sizeDrag(start, sizing));
    return (
      <>
        <g class="ed-handle" transform={`translate(${centre.join(" ")})`} onPointerDown={onPress}>
          <circle class="ed-grip" r={SCALE_RING_PIXELS} />
          <circle r={SCALE_RING_PIXELS} />
          <path
            class="ed-tip"
            data-handle="Scale"
            d={TIPS.box}
            transform={`translate(${-SCALE_RING_PIXELS})`}
          />
        </g>
        {arms}
      </>
    );
  }
  const arms = AXES.map((direction, axis) => {
    const onPress = (event: PointerEvent): void =>
      pointer.hold(event, placed, "Move", (start) => axisDrag(start, axis));
    const name = `Move ${AXIS_NAMES[axis]}`;
    return (
      <Arm
        key={axis}
        {...{ name, axis, onPress }}
        tip="arrow"
        from={centre}
        to={tipOf(direction)}
      />
    );
  });
  return <>{arms}</>;
}

function Arm({ name, from, to, tip, axis, onPress }: ArmProps): JSX.Element | null {
  if (!to || pixelDistance(from, to) < SHORTEST_ARM_PIXELS) return null;
  const line = `M${from.join(" ")}L${to.join(" ")}`;
  const angle = tip === "arrow" ? Math.atan2(to[1] - from[1], to[0] - from[0]) : 0;
  const transform = `translate(${to[0]}px, ${to[1]}px) rotate(${angle}rad)`;
  return (
    <g class="ed-handle" data-axis={AXIS_NAMES[axis]} onPointerDown={onPress}>
      <path class="ed-grip" d={line} />
      <path d={line} />
      <path class="ed-tip" data-handle={name} d={TIPS[tip]} style={{ transform }} />
    </g>
  );
}
