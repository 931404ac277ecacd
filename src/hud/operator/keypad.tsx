import type { JSX } from "preact";
import { useState } from "preact/hooks";

const DIGITS = [..."1234567890"];

/** Asks for the operator's digits, by touch or by key. A wrong try starts over. */
export function Keypad({ pin, onOpen }: { pin: string; onOpen: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [wasWrong, setWasWrong] = useState(false);
  const press = (digit: string): void => {
    const tried = typed + digit;
    const isWhole = tried.length === pin.length;
    setTyped(isWhole ? "" : tried);
    setWasWrong(isWhole && tried !== pin);
    if (tried === pin) onOpen();
  };
  return (
    <div class="ew-keypad" onKeyDown={({ key }) => DIGITS.includes(key) && press(key)}>
      <output aria-label="PIN">{wasWrong ? "Wrong PIN" : "●".repeat(typed.length) || "PIN"}</output>
      {DIGITS.map((digit, index) => (
        <button type="button" autofocus={index === 0} onClick={() => press(digit)}>
          {digit}
        </button>
      ))}
    </div>
  );
}
