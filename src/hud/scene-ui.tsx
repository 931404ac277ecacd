import type { JSX } from "preact";
import { Button } from "./buttons";
import { useHud } from "./context";
import { hintFor } from "./hint";
import { HotspotCard } from "./hotspot-card";
import { Effects } from "./panels/effects";
import { Exhibits, Tours } from "./panels/exhibits";
import { Help } from "./panels/help";
import { MapPanel } from "./panels/map";
import { Languages, LinkToView, More, Sound } from "./panels/settings";
import { Sky, Views } from "./panels/views";
import type { PanelName } from "./session";
import { Sheet } from "./sheet";
import { Stick } from "./stick";
import { Toolbar } from "./toolbar";
import { TourBar } from "./tour-bar";

const PANELS: Record<PanelName, () => JSX.Element> = {
  tour: Tours,
  exhibits: Exhibits,
  map: MapPanel,
  views: Views,
  effects: Effects,
  sky: Sky,
  language: Languages,
  sound: Sound,
  help: Help,
  more: More,
  linkToView: LinkToView,
};

/** Metres that one press raises or lowers an effect. */
const LIFT_STEP = 0.25;

/** All that lies over a running scene, as a stack that grows up from the toolbar. */
export function SceneUi(): JSX.Element {
  const { status, preferences, words, text, state } = useHud();
  const { tour, caption } = status.exhibit ?? {};
  const isAttended = status.kiosk?.phase !== "attract";
  const hint = isAttended ? hintFor(status, state) : undefined;
  const showsCaption = caption && (preferences.captions || !caption.ofSound);
  return (
    <div class="ew-scene-ui" data-device={state.device}>
      {state.leaps > 0 && <div key={state.leaps} class="ew-veil" />}
      {state.isPointerLocked && <i class="ew-crosshair" />}
      {isAttended && <Toolbar />}
      {isAttended && <OpenSheet />}
      {tour && <TourBar tour={tour} />}
      {isAttended && <Selection />}
      <div class="ew-lines" aria-live="polite">
        {showsCaption && <p class="ew-caption">{text(caption.text)}</p>}
        {hint && (
          <p key={hint} class="ew-hint">
            {words[hint]}
          </p>
        )}
      </div>
      {isAttended && preferences.stick && <Stick />}
    </div>
  );
}

/** A panel that the visitor asked for, or else the open exhibit's card. */
function OpenSheet(): JSX.Element | null {
  const { status, words, session, state } = useHud();
  const { panel } = state;
  const hotspot = status.exhibit?.hotspot;
  if (!panel) return hotspot ? <HotspotCard key={hotspot.id} hotspot={hotspot} /> : null;
  const Panel = PANELS[panel];
  return (
    <Sheet
      key={panel}
      kind={panel}
      title={words[panel]}
      isText={panel === "help"}
      onClose={() => session.close()}
    >
      <Panel />
    </Sheet>
  );
}

/** What can be done to the selected effect by those with no wheel and no keys. */
function Selection(): JSX.Element | null {
  const { status, words, text, actions, session, state } = useHud();
  const { selected, dragging } = status.roam ?? {};
  const effect = status.movables.find(({ id }) => id === selected);
  if (!effect || dragging !== undefined || state.panel) return null;
  const finish = (action: () => void) => (): void => {
    session.leave();
    action();
  };
  const title = text(effect.title);
  return (
    <div class="ew-panel ew-selection" role="group" aria-label={title}>
      <span>{title}</span>
      <Button look="icon" icon="up" label={words.raise} onPress={() => actions.raise(LIFT_STEP)} />
      <Button
        look="icon"
        icon="down"
        label={words.lower}
        onPress={() => actions.raise(-LIFT_STEP)}
      />
      {effect.isOwn && (
        <Button
          look="icon"
          icon="remove"
          label={words.remove}
          onPress={finish(() => actions.remove(effect.id))}
        />
      )}
      <Button
        look="icon"
        icon="done"
        label={words.done}
        onPress={finish(() => actions.select(undefined))}
      />
    </div>
  );
}
