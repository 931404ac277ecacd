// Wrong ways of calling the API, for a scene with the effect "hearth" and the variable "clicks".

/** Each member that needs a running scene, with arguments that would be good. */
export const NEED_A_SCENE = [
  ["teleport", [5, 0, 5]],
  ["walkTo", [5, 0, 5]],
  ["setCamera", "overhead"],
  ["setSky", { time: "night" }],
  ["effects.define", "mine", { layers: [{ name: "a", life: 1 }] }],
  ["effects.add", { id: "a", effect: "fire", position: [0, 0, 0] }],
  ["effects.move", "hearth", [0, 0, 0]],
  ...["remove", "stop", "start", "sample"].map((name) => [`effects.${name}`, "hearth"]),
  ["effects.pause"],
  ["effects.resume"],
  ["effects.setTimeScale", 2],
  ["characters.joint", "visitor", "head"],
  ["hotspots.open", "note"],
  ["hotspots.close"],
  ["tours.start", "round"],
  ["tours.goTo", 0],
  ...["pause", "resume", "end"].map((name) => [`tours.${name}`]),
  ["sounds.play", "chime"],
  ["sounds.stop", "chime"],
  ["rules.fire", "button"],
  ["rules.setVariable", "clicks", 1],
];

const fire = { id: "new", effect: "fire", position: [5, 0, 5] };

/** What the error has to say, and then the call. */
export const BAD_CALLS = [
  ["Cannot load 42", "load", 42],
  ['Cannot load ""', "load", ""],
  ["Cannot advance by NaN", "advance", NaN],
  ['Cannot advance by "1"', "advance", "1"],
  ["from 0 to a day", "advance", 1e300],
  ["Cannot teleport to [1, NaN, 1]", "teleport", [1, NaN, 1]],
  ["Cannot teleport to [1, 2]", "teleport", [1, 2]],
  ["within a million", "teleport", [1e30, 0, 0]],
  ["heading Infinity", "teleport", [1, 0, 1], Infinity],
  ["Cannot walk to an object", "walkTo", { x: 1, y: 0, z: 1 }],
  ["camera undefined", "setCamera"],
  ['Did you mean "corner"', "setCamera", "cornr"],
  ["sky.time", "setSky", { time: "noon", weather: "rain" }],
  ["tiem", "setSky", { tiem: "night" }],
  ["expected object", "setSky", null],
  ["define the effect 7", "effects.define", 7, {}],
  ["fire.layers", "effects.define", "fire", { layers: 3 }],
  ["expected object", "effects.add"],
  ["placement.position[0]", "effects.add", { ...fire, position: [NaN, 0, 0] }],
  ["placement.size", "effects.add", { ...fire, size: -1 }],
  ['Did you mean "fire"', "effects.add", { ...fire, effect: "fier" }],
  ['no effect "constructor"', "effects.add", { ...fire, effect: "constructor" }],
  ['no style "odd"', "effects.add", { ...fire, style: "odd" }],
  ['"hearth" already exists', "effects.add", { ...fire, id: "hearth" }],
  ['no sound "roar"', "effects.add", { ...fire, sound: "roar" }],
  ['no character "nobody"', "effects.add", { ...fire, attach: { character: "nobody" } }],
  ["move an effect to null", "effects.move", "hearth", null],
  ['Did you mean "hearth"', "effects.move", "harth", [0, 0, 0]],
  ...["remove", "stop", "start", "sample"].flatMap((name) => [
    [`${name} the effect null`, `effects.${name}`, null],
    ['effect "__proto__"', `effects.${name}`, "__proto__"],
  ]),
  ["timeScale", "effects.setTimeScale", NaN],
  ["find the joint undefined", "characters.joint", "visitor"],
  ['"tail"', "characters.joint", "visitor", "tail"],
  ['no character "nobody"', "characters.joint", "nobody", "head"],
  ["open the hotspot 0", "hotspots.open", 0],
  ['Did you mean "note"', "hotspots.open", "nose"],
  ['no tour "long"', "tours.start", "long"],
  ["go to stop -1", "tours.goTo", -1],
  ["go to stop 0.5", "tours.goTo", 0.5],
  ['no sound "toString"', "sounds.play", "toString"],
  ["play a sound at [0]", "sounds.play", "chime", [0]],
  ["stop the sound false", "sounds.stop", false],
  ["must be a function", "rules.define", "mine", { kind: "action" }],
  ['trigger "unknown"', "rules.fire", "unknown"],
  ['set "clicks" to NaN', "rules.setVariable", "clicks", NaN],
  ["cannot hold many", "rules.setVariable", "clicks", "many"],
  ["listen with undefined", "on", "load"],
];

/** In the page: what each call throws or rejects with, as the error's name and message. */
export function refusalsOf(calls, walk = window.emberwalk) {
  const refusals = calls.map(async ([member, ...values]) => {
    try {
      await member.split(".").reduce((owner, name) => owner[name], walk)(...values);
      return `${member} was accepted`;
    } catch ({ name, message }) {
      return `${name}: ${message}`;
    }
  });
  return Promise.all(refusals);
}
