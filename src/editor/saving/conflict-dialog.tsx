import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

interface ConflictProps {
  /** The scene file's. */
  name: string;
  /** Absent where the editor may not write the file. */
  onKeepMine?: () => void;
  onTakeDisk: () => void;
  onClose: () => void;
}

export function ConflictDialog({
  name,
  onKeepMine,
  onTakeDisk,
  onClose,
}: ConflictProps): JSX.Element {
  const actions = (
    <>
      <Button onClick={onTakeDisk}>Open the file on disk</Button>
      <Button kind="primary" onClick={onKeepMine ?? onClose}>
        {onKeepMine ? "Save mine over it" : "Go on with mine"}
      </Button>
    </>
  );
  return (
    <Dialog title={`${name} has changed on disk`} onClose={onClose} actions={actions}>
      <p>Something else has changed the file since the editor read it, and nothing was written.</p>
      <p class="ui-dim">
        Whichever you choose, neither is lost: one that is replaced stays under Project, Recent
        projects.
      </p>
    </Dialog>
  );
}
