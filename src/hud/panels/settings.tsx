import type { JSX } from "preact";
import { Button, Switch } from "../buttons";
import { useHud } from "../context";
import { copyLink, linkToView, offersFullScreen, savePhoto, toggleFullScreen } from "../sharing";

const VOLUME_STEP = 0.05;

/** A language's name for itself. A tag that the browser does not know stands as it is. */
export function nameOfLanguage(tag: string): string {
  try {
    const tidy = tag.replaceAll("_", "-");
    const name = new Intl.DisplayNames([tidy], { type: "language" }).of(tidy) ?? tag;
    return name[0].toLocaleUpperCase(tidy) + name.slice(1);
  } catch {
    return tag;
  }
}

export function Languages(): JSX.Element {
  const { preferences, choose, session } = useHud();
  const pick = (language: string): void => {
    choose({ language });
    session.close();
  };
  return (
    <>
      {preferences.languages.map((tag) => (
        <Button
          key={tag}
          label={nameOfLanguage(tag)}
          lang={tag}
          pressed={tag === preferences.language}
          onPress={() => pick(tag)}
        />
      ))}
    </>
  );
}

export function Sound(): JSX.Element {
  const { preferences, words, choose } = useHud();
  const { muted, volume, captions } = preferences;
  return (
    <>
      <Switch label={words.sound} on={!muted} onChange={(on) => choose({ muted: !on })} />
      <label class="ew-slider">
        {words.volume}
        <input
          type="range"
          min={0}
          max={1}
          step={VOLUME_STEP}
          value={volume}
          onInput={(event) => choose({ volume: event.currentTarget.valueAsNumber, muted: false })}
        />
      </label>
      <Switch label={words.captions} on={captions} onChange={(on) => choose({ captions: on })} />
    </>
  );
}

export function More(): JSX.Element {
  const hud = useHud();
  const { preferences, words, choose, session, state, isPage, isKiosk } = hud;
  const setting = (name: "reducedMotion" | "stick" | "pointerLock"): JSX.Element => (
    <Switch label={words[name]} on={preferences[name]} onChange={(on) => choose({ [name]: on })} />
  );
  const closeAfter = (action: () => unknown) => (): void => {
    action();
    session.close();
  };
  return (
    <>
      <div class="ew-cramped">
        <Button icon="help" label={words.help} onPress={() => session.open("help")} />
        {!isKiosk && (
          <Button icon="photo" label={words.photo} onPress={closeAfter(() => savePhoto(hud))} />
        )}
        {offersFullScreen(hud) && (
          <Button
            icon="fullScreen"
            label={words.fullScreen}
            pressed={state.isFullScreen}
            onPress={closeAfter(() => toggleFullScreen(hud))}
          />
        )}
      </div>
      {isPage && !isKiosk && (
        <Button icon="link" label={words.link} onPress={() => void copyLink(hud)} />
      )}
      {setting("stick")}
      {!isKiosk && state.device !== "touch" && setting("pointerLock")}
      {setting("reducedMotion")}
    </>
  );
}

export function LinkToView(): JSX.Element {
  const hud = useHud();
  return (
    <input
      class="ew-address"
      readOnly
      aria-label={hud.words.linkToView}
      value={linkToView(hud)}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
