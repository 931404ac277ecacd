import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button";
import { classes } from "./theme";

interface DialogProps {
  title: string;
  /** Called on Escape and by its close button. It stays until it is no longer drawn. */
  onClose: () => void;
  /** Buttons along its foot, the main one last. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, onClose, ...props }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const onCancel = (event: Event): void => {
    // A file chooser that is dismissed sends the same event.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={element}
      class={classes("ui-dialog", props.wide && "ui-wide")}
      aria-label={title}
      onCancel={onCancel}
    >
      <h2>{title}</h2>
      <div class="ui-dialog-body">{props.children}</div>
      {props.actions && <div class="ui-dialog-actions">{props.actions}</div>}
      <IconButton class="ui-dialog-close" icon="close" label="Close" onClick={onClose} />
    </dialog>
  );
}
