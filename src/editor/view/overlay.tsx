/** All that the editor draws over the scene: outlines, the gizmo and markers. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { distance } from "../../core/vector";
import { worldToPixel, type Pixel, type View } from "../../roam/projection";
import { formatField, type FieldPath } from "../../scene-file/field-path";
import { pointOn } from "../../stage/scenery/placing/copies";
import { humanise, singular } from "../../ui/form/wording";
import { Icon } from "../../ui/icons";
import { classes } from "../../ui/theme";
import { fieldName } from "../catalogue";
import { nameAt } from "../commands/rename";
import { isSamePath, itemsAt } from "../document/json-edit";
import { anchorOf, type PlacedPoint } from "../document/points";
import type { Editor } from "../editor";
import { freeDrag } from "./drags";
import { Gizmo } from "./gizmo";
import { markersOf, visibleMarkers } from "./markers";
import { arrow, boxLines, outlinesOf, zoneLines, type Line, type Router } from "./outlines";
import { svgPath } from "./paths";
import type { ViewPointer } from "./view-pointer";

interface OverlayProps {
  editor: Editor;
  pointer: ViewPointer;
}

const MOST_POINTS = 200;
const MOST_BOXES = 24;
/** Nearer than this to the eye, a thing's handles and outline would fill the view. */
const NEAREST_METRES = 0.4;

export function Overlay({ editor, pointer }: OverlayProps): JSX.Element {
  const { document, live, current } = editor;
  const { data } = document;
  const { selection, showsMarkers } = current;
  const view = live.screen;
  const start = live.view?.visit.parts.site.spawn.position;
  const markers = useMemo(() => markersOf(data, start), [data, start]);
  const points = useMemo(() => editor.pointsOfSelection(), [editor, data, selection]);
  const active = editor.activePoint;
  const isAtEye = active && distance(active.point, view.pose.position) < NEAREST_METRES;
  const anchor = selection && anchorOf(data, selection.slice(0, 2));

  const press =
    (entry: FieldPath, placed: PlacedPoint) =>
    (event: PointerEvent): void => {
      if (event.button !== 0 || event.shiftKey) return;
      editor.select(entry, placed.path);
      pointer.hold(event, placed, "Move", freeDrag);
    };
  const shown = visibleMarkers(markers, view, selection, live.cast).filter(
    (each) => showsMarkers || each.isSelected,
  );
  const others = points.filter(({ path }) => !anchor || !isSamePath(path, anchor.path));
  return (
    <div class={classes("ed-overlay", current.placing && "ed-passive")}>
      <svg aria-hidden="true">
        {!isAtEye && <Outlines editor={editor} view={view} />}
        {active && !isAtEye && !current.placing && (
          <Gizmo {...{ editor, pointer, view }} placed={active} />
        )}
      </svg>
      {shown.map(({ entry, placed, icon, name, pixel, isSelected, isFar }) => (
        <div
          key={formatField(entry)}
          class={classes("ed-marker", isSelected && "ed-selected", isFar && "ed-far")}
          data-marker={name}
          style={at(pixel)}
          onPointerDown={press(entry, placed)}
        >
          <Icon name={icon} />
          <span>{name}</span>
        </div>
      ))}
      {selection?.[0] !== "spawn" &&
        others.slice(0, MOST_POINTS).map((placed) => {
          const pixel = worldToPixel(view, placed.point);
          const isActive = active && isSamePath(active.path, placed.path);
          return (
            pixel && (
              <div
                key={formatField(placed.path)}
                class={classes("ed-point", isActive && "ed-selected")}
                title={pointName(placed.path)}
                style={at(pixel)}
                onPointerDown={press(selection!, placed)}
              >
                {numberOf(placed.path)}
              </div>
            )
          );
        })}
      <StopNumbers editor={editor} view={view} />
    </div>
  );
}

function Outlines({ editor, view }: { editor: Editor; view: View }): JSX.Element {
  const { document, live, current } = editor;
  const scene = document.showable?.scene;
  const parts = live.view?.visit.parts;
  const navMesh = parts?.roam.navMesh;
  const [list, index] = current.selection ?? [];
  const id = index === undefined ? undefined : nameAt(document.data, [list, index]);
  const own = useMemo(() => {
    const route: Router = (from, to) => (navMesh ? navMesh.route(from, to, 1) : [from, to]);
    return scene ? outlinesOf(scene, String(list), id, route) : [];
  }, [scene, navMesh, list, id]);

  const lines: Line[] = [...own];
  const spawn = scene?.spawn ?? parts?.site.spawn;
  if (list === "spawn" && spawn) lines.push(arrow(spawn.position, spawn.heading));
  const prop = list === "props" ? live.view?.follower.scenery.props.get(id ?? "") : undefined;
  for (const copy of prop?.copies.slice(0, MOST_BOXES) ?? []) {
    lines.push(
      ...boxLines(live.view!.probe.boxOf(prop!.levels[0].model), (corner) => pointOn(copy, corner)),
    );
  }
  if (current.showsMarkers && current.workspace === "rules") {
    lines.push(
      ...(scene?.zones ?? [])
        .flatMap(zoneLines)
        .map(({ points }): Line => ({ points, kind: "faint" })),
    );
  }
  return (
    <g class="ed-outlines">
      {lines.map(({ points, kind }, each) => {
        const path = svgPath(view, points);
        return (
          <g key={each} data-kind={kind}>
            <path class="ed-halo" d={path} />
            <path d={path} />
          </g>
        );
      })}
    </g>
  );
}

/** The order of the selected tour's stops, beside their cameras. */
function StopNumbers({ editor, view }: { editor: Editor; view: View }): JSX.Element | null {
  const { document, current } = editor;
  const [list, index] = current.selection ?? [];
  if (list !== "tours") return null;
  const numbers = itemsAt(document.data, [list, index, "stops"]).map((_, stop) => {
    const name = document.get([list, index, "stops", stop, "camera"]);
    const camera = document.showable?.scene.cameras.find(({ id }) => id === name);
    const pixel = camera && worldToPixel(view, camera.position);
    return (
      pixel && (
        <div key={stop} class="ed-point ed-stop" style={at(pixel)}>
          {stop + 1}
        </div>
      )
    );
  });
  return <>{numbers}</>;
}

function at([x, y]: Pixel): Record<string, string> {
  return { left: `${x.toFixed(1)}px`, top: `${y.toFixed(1)}px` };
}

function numberOf(path: FieldPath): string {
  const index = path.slice(2).findLast((step) => typeof step === "number");
  return index === undefined ? "" : String(index + 1);
}

function pointName(path: FieldPath): string {
  const label = fieldName(path.at(-1) === "position" && path.length > 3 ? path.slice(0, -1) : path);
  return numberOf(path) ? `${humanise(singular(label))} ${numberOf(path)}` : label;
}
