import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import type { Casting, SceneDoor } from "../scene-door";

/** A walkthrough over the whole workshop, which stays as it was beneath. */
export function Walk(props: {
  door: SceneDoor;
  casting: Casting;
  onClose: () => void;
}): JSX.Element {
  const { door, casting } = props;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    if (element.current) void door.walk(element.current, casting, life.signal);
    return () => life.abort();
  }, [door, casting]);
  return (
    <div class="ws-walk">
      <header class="ws-top">
        <Button icon="undo" onClick={props.onClose}>
          Back to the workshop
        </Button>
        <small>Walking with {casting.name}. The scene itself is not changed.</small>
      </header>
      <div ref={element} />
    </div>
  );
}
