import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/button";
import type { Editor, Tool } from "../editor";
import { addCameraHere } from "../palette/views";

const TOOLS: { tool: Tool; label: string }[] = [
  { tool: "move", label: "Move" },
  { tool: "rotate", label: "Rotate" },
  { tool: "scale", label: "Scale" },
];

export function ViewToolbar({ editor }: { editor: Editor }): JSX.Element {
  const { current, camera } = editor;
  const toggle = (
    key: "snapsToSurfaces" | "showsWalkable" | "showsMarkers",
  ): { class: string; pressed: boolean; onClick: () => void } => ({
    class: "ed-toggle",
    pressed: current[key],
    onClick: () => editor.update({ [key]: !current[key] }),
  });
  return (
    <div class="ed-toolbar" role="toolbar" aria-label="View tools">
      {TOOLS.map(({ tool, label }, index) => (
        <IconButton
          key={tool}
          icon={tool}
          label={label}
          shortcut={String(index + 1)}
          pressed={current.tool === tool}
          onClick={() => editor.update({ tool })}
        />
      ))}
      <hr />
      <IconButton icon="magnet" label="Snap to surfaces" {...toggle("snapsToSurfaces")} />
      <IconButton icon="pin" label="Show markers" {...toggle("showsMarkers")} />
      <IconButton icon="footprints" label="Show the walkable area" {...toggle("showsWalkable")} />
      <hr />
      <IconButton
        icon="map"
        label="Plan view"
        shortcut="T"
        pressed={camera.isPlan}
        onClick={() => editor.togglePlan()}
      />
      <IconButton
        icon="frame"
        label="Go to the selection"
        shortcut="F"
        onClick={() => editor.frameSelection()}
      />
      <hr />
      <Button
        kind="quiet"
        icon="camera"
        title="Add a camera"
        shortcut="C"
        disabled={camera.isPlan}
        onClick={() => addCameraHere(editor)}
      >
        Camera from this view
      </Button>
    </div>
  );
}
