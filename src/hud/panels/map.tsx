import type { CSSProperties, JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Vec3 } from "../../core/geometry";
import { type FloorPlan, floorNear, placeOnPlan } from "../../navigation/plan/floor-plan";
import { storeyAt } from "../../navigation/plan/storeys";
import { fillIn } from "../../scene-file/languages";
import type { Whereabouts } from "../../walkthrough/visitor-actions";
import { Button } from "../buttons";
import { useHud } from "../context";
import { visitExhibit } from "./exhibits";

/** A tap finds floor within this share of the map's width. */
const TAP_REACH = 0.12;
/** An exhibit hangs about this many metres above the floor that it belongs to. */
const HANGING_HEIGHT = 0.8;

export function MapPanel(): JSX.Element {
  const { status, words, actions } = useHud();
  const [plan, setPlan] = useState<FloorPlan | "failed">();
  useLayoutEffect(() => {
    let isWanted = true;
    setPlan(undefined);
    actions.plan().then(
      (drawn) => isWanted && setPlan(drawn),
      () => isWanted && setPlan("failed"),
    );
    return () => (isWanted = false);
  }, [status.scene]);
  if (!plan) return <div class="ew-waiting" role="progressbar" aria-label={words.loading} />;
  if (plan === "failed" || plan.storeys.length === 0) return <p class="ew-note">{words.noMap}</p>;
  return <PlanView plan={plan} />;
}

function PlanView({ plan }: { plan: FloorPlan }): JSX.Element {
  const hud = useHud();
  const { status, words, text, actions, session } = hud;
  const whereabouts = useWhereabouts();
  const ownStorey = storeyAt(plan.storeys, whereabouts?.position[1] ?? 0);
  const [chosen, choose] = useState<number>();
  useLayoutEffect(() => choose(undefined), [ownStorey]);
  const storey = chosen ?? ownStorey;
  const { columns, rows, cell } = plan.picture;

  const isHere = (point: Vec3, hang = 0): boolean =>
    storeyAt(plan.storeys, point[1] - hang) === storey &&
    placeOnPlan(plan, point).every((share) => share >= 0 && share <= 1);
  const at = (point: Vec3): CSSProperties => {
    const [left, top] = placeOnPlan(plan, point).map((share) => `${100 * share}%`);
    return { left, top };
  };
  const go = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const tapped: [number, number] = [(clientX - left) / width, (clientY - top) / height];
    const point = floorNear(plan, storey, tapped, TAP_REACH * columns * cell);
    if (!point) return session.say("noWay");
    if (actions.goTo(point)) session.noteLeap();
    session.makeRoom();
  };

  return (
    <>
      <div class="ew-plan" style={{ "--ew-aspect": columns / rows }}>
        <PlanPicture plan={plan} storey={storey} label={words.mapHint} onClick={go} />
        {whereabouts?.effects.map(
          (point) => isHere(point) && <i class="ew-spark" style={at(point)} />,
        )}
        {status.exhibit?.hotspots.map(
          (hotspot, index) =>
            isHere(hotspot.position, HANGING_HEIGHT) && (
              <button
                type="button"
                class="ew-pin"
                style={at(hotspot.position)}
                title={text(hotspot.title)}
                onClick={() => visitExhibit(hud, hotspot)}
              >
                <span class="ew-number">{index + 1}</span>
                <span class="ew-unseen"> {text(hotspot.title)}</span>
              </button>
            ),
        )}
        {whereabouts && isHere(whereabouts.position) && (
          <i
            class="ew-you"
            role="img"
            aria-label={words.youAreHere}
            style={{ ...at(whereabouts.position), rotate: `${-whereabouts.heading}deg` }}
          />
        )}
      </div>
      {plan.storeys.length > 1 && (
        <div class="ew-tabs">
          {plan.storeys.map((_, index) => (
            <Button
              label={fillIn(words.storey, { number: index + 1 })}
              pressed={index === storey}
              onPress={() => choose(index)}
            />
          ))}
        </div>
      )}
    </>
  );
}

interface PictureProps {
  plan: FloorPlan;
  storey: number;
  label: string;
  onClick: (event: TargetedMouseEvent<HTMLElement>) => void;
}

function PlanPicture({ plan, storey, label, onClick }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const sizing = new ResizeObserver(() => paintToSize(element, plan, storey));
    sizing.observe(element);
    return () => sizing.disconnect();
  }, [plan, storey]);
  return <canvas ref={canvas} role="img" aria-label={label} onClick={onClick} />;
}

/** A canvas that the page itself shrinks loses its thin walls. */
function paintToSize(canvas: HTMLCanvasElement, plan: FloorPlan, storey: number): void {
  const { columns: width, rows: height } = plan.picture;
  const whole = Object.assign(document.createElement("canvas"), { width, height });
  const picture = new ImageData(plan.storeys[storey].pixels, width, height);
  whole.getContext("2d")?.putImageData(picture, 0, 0);
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, canvas.width, canvas.height);
}

/** Draws again only after a frame in which something on the map has moved. */
function useWhereabouts(): Whereabouts | undefined {
  const { status, actions } = useHud();
  const [whereabouts, setWhereabouts] = useState<Whereabouts>();
  useLayoutEffect(() => {
    let shown = "";
    return actions.watchWhereabouts((now) => {
      const written = JSON.stringify(now);
      if (written !== shown) setWhereabouts(now);
      shown = written;
    });
  }, [status.scene]);
  return whereabouts;
}
