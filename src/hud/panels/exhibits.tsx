import type { JSX } from "preact";
import type { HotspotEntry } from "../../exhibit/status";
import { Button } from "../buttons";
import { type Hud, useHud } from "../context";

/** Takes the visitor to an exhibit, and opens its card. */
export function visitExhibit({ actions, session }: Hud, { id, position }: HotspotEntry): void {
  actions.goToSee(position);
  session.noteLeap();
  session.leave();
  actions.exhibit().openHotspot(id);
}

/** The exhibition as text. The numbers are those on the map. */
export function Exhibits(): JSX.Element {
  const hud = useHud();
  const { status, text } = hud;
  return (
    <ul class="ew-exhibits">
      {status.exhibit?.hotspots.map((hotspot, index) => (
        <li key={hotspot.id}>
          <button type="button" onClick={() => visitExhibit(hud, hotspot)}>
            <span class="ew-number">{index + 1}</span>
            <span>
              <strong>{text(hotspot.title)}</strong>{" "}
              {hotspot.text && <small>{text(hotspot.text)}</small>}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Tours(): JSX.Element {
  const { status, text, actions, session } = useHud();
  const start = (id: string): void => {
    session.close();
    actions.exhibit().startTour(id);
  };
  return (
    <>
      {status.exhibit?.tours.map(({ id, title, led }) => (
        <Button
          key={id}
          icon={led ? "person" : "tour"}
          label={text(title)}
          pressed={id === status.exhibit?.tour?.id}
          onPress={() => start(id)}
        />
      ))}
    </>
  );
}
