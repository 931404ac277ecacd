import type { Captions } from "./captions";
import type { Hotspots } from "./hotspots/hotspots";
import type { EffectActions } from "./rules/effect-actions";
import type { SceneAction, Script } from "./rules/interpreter";
import type { SceneSound } from "./sound/scene-sound";
import type { Tours } from "./tours/tours";
import type { World } from "./world";

interface Performers {
  world: World;
  effects: EffectActions;
  sound: SceneSound;
  hotspots: Hotspots;
  tours: Tours;
  captions: Captions;
}

/** Hands an action to whoever does it. Returns a script if it is to be waited for. */
export function perform(action: SceneAction, performers: Performers): Script | void {
  const { world, effects, sound, hotspots, tours, captions } = performers;
  // With nobody there, an idle kiosk keeps to its own tour and its own scene.
  const isUnattended = tours.player?.attract === true;
  switch (action.type) {
    case "start-effect":
      return effects.start(action.effect);
    case "stop-effect":
      return effects.stop(action.effect);
    case "move-effect":
      return effects.move(action.effect, [action.to], action.seconds);
    case "move-along":
      return effects.move(action.effect, action.path, action.seconds);
    case "launch-effect":
      return effects.launch(action);
    case "switch-camera":
      world.roam.setCamera(action.camera);
      return tours.player?.adoptCamera();
    case "play-clip":
      return world.cast().play(action.character, action.clip);
    case "play-sound":
      return sound.play(action.sound, action.position);
    case "stop-sound":
      return sound.stop(action.sound);
    case "open-hotspot":
      return hotspots.show(action.hotspot);
    case "show-caption":
      return captions.show({ text: action.text, ofSound: false }, action.seconds);
    case "start-tour": {
      const { player } = tours;
      // A led tour may well pass through the zone that starts it.
      const isUnderWay = player?.itinerary.id === action.tour && !player.isPaused;
      return isUnderWay || isUnattended ? undefined : tours.start(action.tour);
    }
    case "go-to-scene":
      return isUnattended ? undefined : world.goToScene(action.scene);
    case "set-sky":
      return world.setSky({ time: action.time, weather: action.weather });
    default:
      return action satisfies never;
  }
}
