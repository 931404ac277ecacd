import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beyondDeadZone } from "../roam/intent";
import { useHud } from "./context";

/** As shares of the stick's radius: the slack in its middle, full speed, and a run. */
const DEAD_ZONE = 0.15;
const THROW = 0.7;
const RUN_FROM = 1.25;

type StickEvent = TargetedPointerEvent<HTMLElement>;

/** A stick for one thumb, while the other looks around. Keys do the same, so readers skip it. */
export function Stick(): JSX.Element {
  const { actions } = useHud();
  const [[x, y], setPush] = useState([0, 0]);
  const holder = useRef<number | undefined>(undefined);
  const release = (): void => {
    holder.current = undefined;
    setPush([0, 0]);
    actions.steer({});
  };
  useLayoutEffect(() => {
    window.addEventListener("blur", release);
    return () => {
      window.removeEventListener("blur", release);
      actions.steer({});
    };
  }, []);

  const push = ({ pointerId, currentTarget, clientX, clientY }: StickEvent): void => {
    if (pointerId !== holder.current) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [across, down] = [clientX - left, clientY - top].map((from) => (2 * from) / width - 1);
    const [right, back] = beyondDeadZone(across / THROW, down / THROW, DEAD_ZONE);
    setPush([right, back]);
    actions.steer({ forward: -back, right, run: Math.hypot(across, down) > RUN_FROM });
  };
  const take = (event: StickEvent): void => {
    if (holder.current !== undefined) return;
    holder.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    push(event);
  };
  const letGo = ({ pointerId }: StickEvent): void => {
    if (pointerId === holder.current) release();
  };
  return (
    <div
      class="ew-stick"
      aria-hidden="true"
      style={{ "--ew-x": x, "--ew-y": y }}
      onPointerDown={take}
      onPointerMove={push}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onLostPointerCapture={letGo}
    />
  );
}
