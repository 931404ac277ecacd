import type { JSX } from "preact";
import { fillIn } from "../../scene-file/languages";
import type { TrayStatus } from "../../walkthrough/status";
import { Button } from "../buttons";
import { useHud } from "../context";
import { iconOfEffect } from "../icons";

/** The tray, and the list by which effects are picked up without a pointer. */
export function Effects(): JSX.Element {
  const { status, words, text, actions, session } = useHud();
  const { tray, movables, roam } = status;
  const select = (id: string): void => {
    actions.select(id);
    session.leave();
  };
  const putBack = (): void => {
    session.leave();
    actions.putBack();
  };
  return (
    <>
      {tray && tray.effects.length > 0 && <Placing tray={tray} />}
      {tray && tray.shells.length > 0 && <Launching tray={tray} />}
      {movables.length > 0 && (
        <details open={!tray || tray.effects.length + tray.shells.length === 0}>
          <summary>{words.moveEffect}</summary>
          <div class="ew-columns">
            {movables.map(({ id, title, effect }) => (
              <Button
                key={id}
                icon={iconOfEffect(effect)}
                label={text(title)}
                pressed={id === roam?.selected}
                onPress={() => select(id)}
              />
            ))}
            <Button icon="undo" label={words.putBack} onPress={putBack} />
          </div>
        </details>
      )}
    </>
  );
}

function Placing({ tray }: { tray: TrayStatus }): JSX.Element {
  const { status, words, text, actions, session } = useHud();
  const count = status.movables.filter(({ isOwn }) => isOwn).length;
  const place = (index: number): void => {
    if (actions.place(index)) session.leave();
    else session.say("cannotPlace");
  };
  return (
    <>
      <h3>
        {words.placeEffect}
        {count > 0 && <span>{fillIn(words.placedCount, { count, most: tray.most })}</span>}
      </h3>
      <div class="ew-tiles ew-tray">
        {tray.effects.map(({ effect, title }, index) => (
          <Button
            look="tile"
            icon={iconOfEffect(effect)}
            label={text(title)}
            onPress={() => place(index)}
          />
        ))}
      </div>
    </>
  );
}

function Launching({ tray }: { tray: TrayStatus }): JSX.Element {
  const { words, actions, session } = useHud();
  return (
    <>
      <h3>{words.launchFirework}</h3>
      <div class="ew-tiles ew-tray">
        {tray.shells.map((shell) => (
          <Button
            look="tile"
            icon={shell}
            label={words[shell]}
            resting={!tray.canLaunch}
            onPress={() => actions.launch(shell) || session.say("noOpenSky")}
          />
        ))}
      </div>
    </>
  );
}
