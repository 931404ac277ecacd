/** A picture, top row first, with the same number of channels in each pixel. */
export interface Pixels<Data extends ArrayLike<number>> {
  width: number;
  height: number;
  data: Data;
}

/** A picture of at most `largest` pixels a side, each pixel the mean of a box of the source. */
export function shrinkPixels(
  source: Pixels<ArrayLike<number>>,
  largest: number,
): Pixels<Float32Array> {
  const step = Math.ceil(Math.max(source.width, source.height) / largest);
  const [across, down] = [source.width, source.height].map((side) => Math.min(step, side));
  const [width, height] = [Math.floor(source.width / across), Math.floor(source.height / down)];
  const channels = source.data.length / (source.width * source.height);
  const data = new Float32Array(channels * width * height);
  for (let row = 0; row < height * down; row++) {
    for (let column = 0; column < width * across; column++) {
      const from = channels * (row * source.width + column);
      const to = channels * (Math.floor(row / down) * width + Math.floor(column / across));
      for (let channel = 0; channel < channels; channel++) {
        data[to + channel] += source.data[from + channel] / (across * down);
      }
    }
  }
  return { width, height, data };
}
