// Renders the built-in sounds through the real mixer, with no speakers.
import { hear } from "../../../src/exhibit/sound/hearing";
import { Mixer } from "../../../src/exhibit/sound/mixer";
import { PageSpeakers } from "../../../src/exhibit/sound/page-speakers";
import { rootMeanSquare } from "../../../src/exhibit/sound/synth/samples";
import { poseFromGaze } from "../../../src/roam/pose";

const speakers = new PageSpeakers(document.documentElement, new AbortController().signal);
const EARS = poseFromGaze([0, 0, 0], { heading: 0, pitch: 0 });

/** The level of each ear, and the peak of both, for a second of one sound at some positions. */
window.render = async (name, positions, isHidden = false) => {
  const context = new OfflineAudioContext(2, 44_100, 44_100);
  const mixer = new Mixer(context, 1);
  const { buffer } = speakers.synthesise(name, 0);
  for (const position of positions) {
    const hearing = hear(EARS, position, { near: 1, range: 100 }, isHidden);
    mixer.play(buffer, { loop: false, offset: 0, rate: 1 }, hearing);
  }
  await buffer;
  const rendered = await context.startRendering();
  const [left, right] = [0, 1].map((channel) => rendered.getChannelData(channel));
  const peak = [...left, ...right].reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return { left: rootMeanSquare(left), right: rootMeanSquare(right), peak };
};
