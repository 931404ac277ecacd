import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Note, Problems, Progress } from "../../ui/feedback";
import { Segmented } from "../../ui/inputs";
import { Field } from "../../ui/layout";
import type { Casting, SceneDoor } from "../scene-door";
import { stemOf } from "../state/files";
import { pack } from "../worker/parcel";
import type { PanelProps } from "./props";

interface Props extends PanelProps {
  door: SceneDoor;
  onWalk: (casting: Casting) => void;
  onClose: () => void;
}

const ROLES: { value: Casting["role"]; label: string }[] = [
  { value: "avatar", label: "The visitor" },
  { value: "character", label: "Someone to meet" },
];

/** Takes the active character into a scene: to walk there at once, or to go on in the editor. */
export function SceneDialog({ bench, state, door, onWalk, onClose }: Props): JSX.Element {
  const [role, setRole] = useState<Casting["role"]>("avatar");
  const [place, setPlace] = useState<Casting["place"]>(door.servedName ? "served" : "floor");
  const [editor, setEditor] = useState<string>();
  const places: { value: Casting["place"]; label: string }[] = [
    ...(door.servedName ? [{ value: "served" as const, label: door.servedName }] : []),
    { value: "floor", label: "A bare floor" },
  ];
  const use = (then: (casting: Casting) => void | Promise<void>): void => {
    const { active } = bench;
    if (!active) return;
    const request = { character: pack(active.character), name: `${stemOf(active)}.vcc` };
    void bench.job(async (ask) => {
      const { name, file } = await ask("write", request, "Preparing the scene");
      await then({ name, file, role, place });
    });
  };
  const edit = async (casting: Casting): Promise<void> => {
    const address = await door.addToProject(casting);
    if (window.open(address)) onClose();
    else setEditor(address);
  };
  const isBusy = state.job !== undefined;
  const actions = (
    <>
      <Button icon="edit" disabled={isBusy || editor !== undefined} onClick={() => use(edit)}>
        Add it in the editor
      </Button>
      <Button kind="primary" icon="footprints" disabled={isBusy} onClick={() => use(onWalk)}>
        Walk now
      </Button>
    </>
  );
  return (
    <Dialog title="Use in a scene" actions={actions} onClose={onClose}>
      <Field wide label="As">
        <Segmented label="As" choices={ROLES} value={role} onChange={setRole} />
      </Field>
      <Field wide label="In">
        <Segmented label="In" choices={places} value={place} onChange={setPlace} />
      </Field>
      <p class="ui-dim">A humanoid with no walk of its own borrows the built-in figure's clips.</p>
      {state.job && <Progress {...state.job} />}
      {state.notice?.kind === "error" && <Problems {...state.notice} />}
      {editor && (
        <Note kind="check">
          <a href={editor} target="_blank">
            It has been added. Open the editor.
          </a>
        </Note>
      )}
    </Dialog>
  );
}
