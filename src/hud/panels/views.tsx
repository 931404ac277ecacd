import type { JSX } from "preact";
import { FIRST_PERSON, OVERHEAD, THIRD_PERSON } from "../../roam/cameras";
import { Button } from "../buttons";
import { useHud } from "../context";
import type { IconName } from "../icons";

const NUMBER_KEYS = 9;

export function Views(): JSX.Element {
  const { status, words, text, actions, session, state } = useHud();
  const cameras = status.scene?.cameras ?? [];
  const chosen = status.roam?.camera;
  const hasKeys = state.device === "keyboard" || state.device === "mouse";
  const choose = (id: string): void => {
    actions.chooseCamera(id);
    session.makeRoom();
  };
  const view = (id: string, icon: IconName, label: string): JSX.Element => (
    <Button
      look="tile"
      icon={icon}
      label={label}
      pressed={chosen === id}
      onPress={() => choose(id)}
    />
  );
  const returnToSpawn = (): void => {
    actions.returnToSpawn();
    session.noteLeap();
    session.leave();
  };
  return (
    <>
      <div class="ew-tiles">
        {view(FIRST_PERSON, "eye", words.firstPerson)}
        {view(THIRD_PERSON, "person", words.thirdPerson)}
        {view(OVERHEAD, "overhead", words.overhead)}
        <Button look="tile" icon="start" label={words.backToStart} onPress={returnToSpawn} />
      </div>
      {cameras.length > 0 && (
        <div class="ew-columns">
          {cameras.map(({ id, title }, index) => (
            <Button
              key={id}
              label={text(title)}
              pressed={chosen === id}
              shortcut={hasKeys && index < NUMBER_KEYS ? `${index + 1}` : undefined}
              onPress={() => choose(id)}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function Sky(): JSX.Element {
  const { status, words, actions } = useHud();
  const { sky } = status;
  return (
    <>
      <div class="ew-tiles">
        {sky?.times.map((time) => (
          <Button
            look="tile"
            icon={time}
            label={words[time]}
            pressed={time === sky.time}
            onPress={() => actions.setSky({ time })}
          />
        ))}
      </div>
      <div class="ew-tiles">
        {sky?.weathers.map((weather) => (
          <Button
            look="tile"
            icon={weather}
            label={words[weather]}
            pressed={weather === sky.weather}
            onPress={() => actions.setSky({ weather })}
          />
        ))}
      </div>
    </>
  );
}
