import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FIRST_PERSON, THIRD_PERSON } from "../roam/cameras";
import type { SkyConditions } from "../scene-file/sections/sky";
import type { VisitorText } from "../scene-file/text";
import type { SkyStatus, Status } from "../walkthrough/status";
import { Icon, type IconName } from "./icons";
import { WORDS } from "./words";

type Choice<Id = string> = { id: Id; title: string };

export interface ToolbarActions {
  text(text: VisitorText): string;
  setCamera(id: string): void;
  select(id: string | undefined): void;
  setSky(conditions: Partial<SkyConditions>): void;
}

type MenuName = "cameras" | "effects" | "sky" | "help";

const NUMBER_KEYS = 9;

export function Toolbar(props: { status: Status; actions: ToolbarActions }): JSX.Element {
  const { status, actions } = props;
  const [open, setOpen] = useState<MenuName>();
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => closeOnLeaving(bar.current, () => setOpen(undefined)), []);

  const { camera, selected } = status.roam ?? {};
  const titled = (each: { id: string; title: VisitorText }): Choice => ({
    id: each.id,
    title: actions.text(each.title),
  });
  const cameras = (status.scene?.cameras ?? []).map(titled);
  const view = (id: string, icon: IconName, label: string): JSX.Element => (
    <button type="button" aria-pressed={camera === id} onClick={() => actions.setCamera(id)}>
      <Icon name={icon} />
      <span class="ew-label">{label}</span>
    </button>
  );
  const menu = (
    name: MenuName,
    icon: IconName,
    on: boolean,
    body: ComponentChildren,
  ): JSX.Element => (
    <div class="ew-menu">
      <button
        type="button"
        class={on ? "ew-on" : undefined}
        aria-expanded={open === name}
        onClick={() => setOpen(open === name ? undefined : name)}
      >
        <Icon name={icon} />
        <span class="ew-label">{WORDS[name]}</span>
      </button>
      {open === name && <div class="ew-panel ew-popup">{body}</div>}
    </div>
  );
  const choose = (id: string): void => {
    actions.select(id === selected ? undefined : id);
    setOpen(undefined);
  };

  return (
    <div class="ew-panel ew-toolbar" role="group" aria-label={WORDS.toolbar} ref={bar}>
      {view(FIRST_PERSON, "eye", WORDS.firstPerson)}
      {view(THIRD_PERSON, "person", WORDS.thirdPerson)}
      {cameras.length > 0 &&
        menu(
          "cameras",
          "camera",
          cameras.some((each) => each.id === camera),
          <Choices
            choices={cameras}
            chosen={camera}
            onChoose={(id) => actions.setCamera(id)}
            numbered
          />,
        )}
      {status.movables.length > 0 &&
        menu(
          "effects",
          "flame",
          selected !== undefined,
          <Choices choices={status.movables.map(titled)} chosen={selected} onChoose={choose} />,
        )}
      {status.sky &&
        status.sky.times.length + status.sky.weathers.length > 0 &&
        menu("sky", "sky", false, <SkyChoices sky={status.sky} actions={actions} />)}
      {menu("help", "help", false, <Help />)}
    </div>
  );
}

interface ChoicesProps<Id extends string> {
  choices: Choice<Id>[];
  chosen?: string;
  /** Shows the number key of each of the first nine. */
  numbered?: boolean;
  onChoose: (id: Id) => void;
}

function Choices<Id extends string>(props: ChoicesProps<Id>): JSX.Element | null {
  const { choices, chosen, numbered, onChoose } = props;
  if (choices.length === 0) return null;
  return (
    <ul class="ew-choices">
      {choices.map(({ id, title }, index) => (
        <li key={id}>
          <button type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
            <span>{title}</span>
            {numbered && index < NUMBER_KEYS && <kbd aria-hidden="true">{index + 1}</kbd>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function SkyChoices({ sky, actions }: { sky: SkyStatus; actions: ToolbarActions }): JSX.Element {
  const titled = <Id extends keyof typeof WORDS.skies>(ids: Id[]): Choice<Id>[] =>
    ids.map((id) => ({ id, title: WORDS.skies[id] }));
  return (
    <>
      <Choices
        choices={titled(sky.times)}
        chosen={sky.time}
        onChoose={(time) => actions.setSky({ time })}
      />
      <Choices
        choices={titled(sky.weathers)}
        chosen={sky.weather}
        onChoose={(weather) => actions.setSky({ weather })}
      />
    </>
  );
}

function Help(): JSX.Element {
  return (
    <dl class="ew-help">
      {WORDS.controls.map(([key, meaning]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Calls `close` on Escape or a press outside `element`. Returns a function that stops listening. */
function closeOnLeaving(element: HTMLElement | null, close: () => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const onPress = (event: Event): void => {
    if (element && !event.composedPath().includes(element)) close();
  };
  window.addEventListener("pointerdown", onPress, options);
  window.addEventListener("keydown", (event) => event.key === "Escape" && close(), options);
  return () => listening.abort();
}
