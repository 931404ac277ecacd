import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { EmberwalkError, type Problem } from "../../core/error";
import { Button, IconButton } from "../../ui/button";
import { Problems, Progress } from "../../ui/feedback";
import { Segmented } from "../../ui/inputs";
import { keepOutcome } from "../state/methods";
import { duration, labelOf } from "../state/numbers";
import { paneInputs, panesOf, type Pane } from "../state/panes";
import { STYLES, type State } from "../state/state";
import { Pointer } from "../view/pointer";
import { Viewport } from "../view/viewport";
import { Legend } from "./legend";
import type { PanelProps } from "./props";
import { Welcome } from "./welcome";

const STYLE_CHOICES = STYLES.map((value) => ({ value, label: labelOf(value) }));

/** The view, with all that floats over it. */
export function Stage(props: PanelProps): JSX.Element {
  const { bench, state } = props;
  const [canvas, overlay] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const viewport = useRef<Viewport | undefined>(undefined);
  const [failure, setFailure] = useState<readonly Problem[]>([]);
  const panes = useMemo(() => panesOf(state), paneInputs(state));
  useLayoutEffect(() => {
    const life = new AbortController();
    try {
      if (!canvas.current || !overlay.current) return undefined;
      viewport.current = new Viewport(bench, canvas.current, overlay.current, life.signal);
      new Pointer(canvas.current, viewport.current, bench, life.signal);
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      setFailure(error.problems);
    }
    return () => life.abort();
  }, [bench]);
  useLayoutEffect(() => viewport.current?.show(panes), [panes]);

  const frame = (): void => viewport.current?.frameModel();
  return (
    <div class="ws-stage" data-picking={state.tab === "methods" && state.picking !== undefined}>
      <canvas ref={canvas} role="img" aria-label="The model" />
      <canvas ref={overlay} class="ws-overlay" aria-hidden="true" />
      <div class="ws-panes">
        {panes.map((pane, index) => (
          <PaneLabels key={index} {...props} pane={pane} />
        ))}
      </div>
      {panes.length > 0 ? <ViewTools {...props} onFrame={frame} /> : <Welcome {...props} />}
      <Messages {...props} failure={failure} />
    </div>
  );
}

function ViewTools({ bench, state, onFrame }: PanelProps & { onFrame: () => void }): JSX.Element {
  const { skeleton, weights, mesh } = bench.active?.character ?? {};
  const { showsSkeleton, showsWeights, tab } = state;
  const isForced = skeleton !== undefined && (tab === "pose" || !mesh);
  return (
    <div class="ws-tools">
      <div class="ws-float">
        <Segmented
          label="Style"
          choices={STYLE_CHOICES}
          value={state.style}
          onChange={(style) => bench.update({ style })}
        />
        <Button
          kind="quiet"
          icon="bone"
          shortcut="S"
          pressed={showsSkeleton || isForced}
          disabled={!skeleton}
          onClick={() =>
            bench.update({ showsSkeleton: !(showsSkeleton || isForced), tab: "methods" })
          }
        >
          Skeleton
        </Button>
        <Button
          kind="quiet"
          icon="drop"
          shortcut="W"
          pressed={showsWeights}
          disabled={!weights}
          onClick={() => bench.update({ showsWeights: !showsWeights })}
        >
          Weights
        </Button>
        <IconButton icon="frame" label="Fit the model in the view" onClick={onFrame} />
      </div>
      <small>{hintFor(state, skeleton !== undefined)}</small>
    </div>
  );
}

function PaneLabels({ bench, pane }: PanelProps & { pane: Pane }): JSX.Element {
  const { title, outcome, paint } = pane;
  return (
    <div>
      {title && (
        <h3>
          {title}
          {outcome && <small>{duration(outcome.milliseconds)}</small>}
          {outcome?.character && <Button onClick={() => keepOutcome(bench, outcome)}>Keep</Button>}
        </h3>
      )}
      {paint && <Legend paint={paint} />}
    </div>
  );
}

/** @param props.failure Why nothing can be drawn, if nothing can. */
function Messages({
  bench,
  state,
  failure,
}: PanelProps & { failure: readonly Problem[] }): JSX.Element {
  const { job, notice } = state;
  return (
    <div class="ws-messages">
      <Problems problems={failure} />
      {notice && (
        <div class="ws-notice">
          <Problems {...notice} />
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => bench.update({ notice: undefined })}
          />
        </div>
      )}
      {job && (
        <div class="ws-job ws-float">
          <div class="ui-stack">
            {job.label}
            <Progress {...job} />
          </div>
          <Button shortcut="Esc" onClick={() => bench.cancel()}>
            Cancel
          </Button>
        </div>
      )}
    </div>
  );
}

function hintFor({ tab, picking }: State, isRigged: boolean): string {
  if (tab === "pose")
    return isRigged ? "Drag a joint. Shift-click one to make it the chain's base." : "";
  return picking ? `Click the model to set the ${picking}.` : "";
}
