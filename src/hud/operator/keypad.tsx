import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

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
  // Wherever the focus is: the tap that opens the panel leaves it outside the keypad.
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => void (DIGITS.includes(key) && press(key));
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class="ew-keypad">
      <output aria-label="PIN">{wasWrong ? "Wrong PIN" : "●".repeat(typed.length) || "PIN"}</output>
      {DIGITS.map((digit) => (
        <button type="button" onClick={() => press(digit)}>
          {digit}
        </button>
      ))}
    </div>
  );
}
