import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";

const GROUPS: Record<string, [keys: string, action: string][]> = {
  "Looking around": [
    ["Drag", "Swing round the point that you hold"],
    ["Right drag", "Look around"],
    ["Shift + drag", "Slide the view"],
    ["Wheel", "Go nearer, or further"],
    ["W A S D", "Fly; with Shift, faster"],
    ["Q E", "Down and up"],
    ["F", "Go to the selection"],
    ["T", "Plan view"],
  ],
  Editing: [
    ["1 2 3", "Move, rotate, scale"],
    ["Ctrl + drag", "Keep to round numbers"],
    ["Arrows", "Nudge; Page Up and Down for height"],
    ["C", "Camera from this view"],
    ["Ctrl + D", "Duplicate"],
    ["Delete", "Delete"],
    ["Ctrl + Z", "Undo; with Shift, redo"],
    ["P", "Visit, and come back; with Shift, from here"],
  ],
};

/** A button that lists the mouse's and the keyboard's uses. */
export function Help(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label="Mouse and keys" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog wide title="Mouse and keys" onClose={() => setOpen(false)}>
          <div class="ed-keys">
            {Object.entries(GROUPS).map(([title, rows]) => (
              <section key={title}>
                <h3>{title}</h3>
                <dl>
                  {rows.map(([keys, action]) => (
                    <Fragment key={keys}>
                      <dt>
                        <kbd>{keys}</kbd>
                      </dt>
                      <dd>{action}</dd>
                    </Fragment>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
