import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WordKey, Words } from "../../scene-file/words/en";
import { Button } from "../buttons";
import { useHud } from "../context";
import type { Device } from "../session";

const DEVICES: Device[] = ["touch", "mouse", "keyboard", "gamepad"];

export function Help(): JSX.Element {
  const { words, state } = useHud();
  const [shown, show] = useState(state.device);
  return (
    <>
      <div class="ew-tabs">
        {DEVICES.map((device) => (
          <Button label={words[device]} pressed={device === shown} onPress={() => show(device)} />
        ))}
      </div>
      <dl class="ew-help">
        {controlsOf(words)[shown].map(([action, ...inputs]) => (
          <div key={action}>
            <dt>{words[action]}</dt>
            <dd>
              {inputs.map((input) => (
                <kbd>{input}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function controlsOf(words: Words): Record<Device, [WordKey, ...string[]][]> {
  return {
    touch: [
      ["helpWalk", words.tapGround],
      ["helpLook", words.drag],
      ["helpZoom", words.pinch],
      ["helpMove", words.dragIt],
    ],
    mouse: [
      ["helpWalk", words.clickGround],
      ["helpLook", words.drag],
      ["helpZoom", words.wheel],
      ["helpMove", words.dragIt],
      ["helpHeight", words.wheel],
    ],
    keyboard: [
      ["helpWalk", "W A S D", "↑ ← ↓ →"],
      ["helpRun", "Shift"],
      ["helpJump", "Space"],
      ["helpLook", "Q E", "R F"],
      ["helpZoom", "+", "−"],
      ["helpUse", "Enter"],
      ["helpMove", "I J K L"],
      ["helpHeight", "U O"],
      ["helpSwap", "V"],
      ["overhead", "B"],
      ["helpCameras", "1 – 9", "0"],
      ["map", "M"],
      ["backToStart", "Home"],
      ["helpMenu", "Tab"],
    ],
    gamepad: [
      ["helpWalk", words.leftStick],
      ["helpLook", words.rightStick],
      ["helpRun", "RT"],
      ["helpJump", "X"],
      ["helpZoom", "R3", "LT"],
      ["helpUse", "A"],
      ["helpMove", words.directionPad],
      ["helpHeight", "LB RB"],
      ["helpSwap", "Y"],
      ["overhead", "Back"],
      ["helpMenu", "Start"],
    ],
  };
}
