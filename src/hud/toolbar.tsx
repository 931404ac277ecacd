import type { JSX } from "preact";
import { Button } from "./buttons";
import { useHud } from "./context";
import type { IconName } from "./icons";
import { nameOfLanguage } from "./panels/settings";
import type { PanelName } from "./session";
import { offersFullScreen, savePhoto, toggleFullScreen } from "./sharing";

/** The two rows of buttons: what there is to do here, and the visitor's own settings. */
export function Toolbar(): JSX.Element {
  const { status, words, state } = useHud();
  const tour = status.exhibit?.tour;
  // A tour that plays has the screen, and controls of its own.
  const isWatching = tour && tour.phase !== "paused" && !state.panel;
  return (
    <div class="ew-toolbar" role="group" aria-label={words.toolbar}>
      {!isWatching && <Dock />}
      <Corner />
    </div>
  );
}

function Dock(): JSX.Element {
  const { status, words, actions, session, state } = useHud();
  const { scene, exhibit, sky, tray, movables } = status;
  const tours = exhibit?.tours ?? [];
  const opener = (panel: PanelName, icon: IconName): JSX.Element => (
    <Button
      look="tile"
      icon={icon}
      label={words[panel]}
      expanded={state.panel === panel}
      onPress={() => session.toggle(panel)}
    />
  );
  const toggleTour = (): void => {
    session.update({ panel: undefined });
    if (exhibit?.tour) actions.exhibit().endTour();
    else actions.exhibit().startTour(tours[0].id);
  };
  const hasEffects = movables.length + (tray?.effects.length ?? 0) + (tray?.shells.length ?? 0) > 0;
  const isTouring = exhibit?.tour !== undefined;
  return (
    <div class="ew-panel ew-dock">
      {tours.length === 1 && (
        <Button
          look="tile"
          icon="tour"
          label={words.tour}
          pressed={isTouring}
          onPress={toggleTour}
        />
      )}
      {tours.length > 1 && opener("tour", "tour")}
      {exhibit && exhibit.hotspots.length > 0 && opener("exhibits", "exhibits")}
      {scene?.hasMap && opener("map", "map")}
      {opener("views", "eye")}
      {hasEffects && opener("effects", "effect")}
      {sky && sky.times.length + sky.weathers.length > 0 && opener("sky", sky.time)}
    </div>
  );
}

/** Those marked `ew-roomy` give way on a narrow screen, and are then found under "More". */
function Corner(): JSX.Element {
  const hud = useHud();
  const { preferences, words, choose, session, state, isKiosk } = hud;
  const opener = (panel: PanelName, icon: IconName, className?: string): JSX.Element => (
    <Button
      look="icon"
      class={className}
      icon={icon}
      label={words[panel]}
      expanded={state.panel === panel}
      onPress={() => session.toggle(panel)}
    />
  );
  const others = preferences.languages.filter((tag) => tag !== preferences.language);
  return (
    <div class="ew-panel ew-corner">
      {others.length === 1 && (
        <Button
          class="ew-other-language"
          label={nameOfLanguage(others[0])}
          lang={others[0]}
          onPress={() => choose({ language: others[0] })}
        />
      )}
      {others.length > 1 && opener("language", "language")}
      {opener("sound", preferences.muted || preferences.volume === 0 ? "muted" : "sound")}
      {!isKiosk && (
        <Button
          look="icon"
          class="ew-roomy"
          icon="photo"
          label={words.photo}
          onPress={() => void savePhoto(hud)}
        />
      )}
      {offersFullScreen(hud) && (
        <Button
          look="icon"
          class="ew-roomy"
          icon="fullScreen"
          label={words.fullScreen}
          pressed={state.isFullScreen}
          onPress={() => toggleFullScreen(hud)}
        />
      )}
      {opener("help", "help", "ew-roomy")}
      {opener("more", "more")}
    </div>
  );
}
