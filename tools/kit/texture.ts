import { clamp } from "../../src/core/scalar";
import { toSrgb, type Colour } from "./colour";
import { wrap } from "./noise";
import type { Region } from "./shape";
import { normalise } from "./vector";

/** What a surface is like at one point. */
export interface Texel {
  colour: Colour;
  /** Opacity from 0 to 1. Default 1. */
  alpha?: number;
  /** Relief in metres. Default 0. */
  height?: number;
  /** From 0 to 1; it multiplies the material's. Default 1. */
  roughness?: number;
}

export interface Pattern {
  /** The side of the image, in pixels. */
  pixels: number;
  /** The side of one repeat, in metres. For an atlas it is 1. */
  metres: number;
  /** `u` runs right and `v` down, from 0 to 1. */
  texel: (u: number, v: number) => Texel;
}

/** Square images of RGBA bytes, in glTF's encodings. A map that would be blank is absent. */
export interface Maps {
  colour: Uint8Array;
  normal?: Uint8Array;
  roughness?: Uint8Array;
}

export function renderPattern({ pixels, metres, texel }: Pattern): Maps {
  const texels = Array.from({ length: pixels * pixels }, (_, index) =>
    texel(((index % pixels) + 0.5) / pixels, (Math.floor(index / pixels) + 0.5) / pixels),
  );
  const image = (channels: (texel: Texel, x: number, y: number) => number[]): Uint8Array => {
    const bytes = new Uint8Array(texels.length * 4);
    texels.forEach((value, index) => {
      const rgba = channels(value, index % pixels, Math.floor(index / pixels));
      bytes.set(rgba.map(toByte), index * 4);
    });
    return bytes;
  };
  const heightAt = (x: number, y: number): number =>
    texels[wrap(y, pixels) * pixels + wrap(x, pixels)].height ?? 0;
  const normalAt = (_: Texel, x: number, y: number): number[] => {
    // Green points up the image, against v.
    const normal = normalise([
      heightAt(x - 1, y) - heightAt(x + 1, y),
      heightAt(x, y + 1) - heightAt(x, y - 1),
      (2 * metres) / pixels,
    ]);
    return [...normal.map((component) => component / 2 + 0.5), 1];
  };
  const hasRoughness = texels.some(({ roughness }) => roughness !== undefined);
  return {
    colour: image(({ colour, alpha = 1 }) => [...colour.map(toSrgb), alpha]),
    normal: texels.some(({ height }) => height) ? image(normalAt) : undefined,
    roughness: hasRoughness ? image(({ roughness = 1 }) => [1, roughness, 1, 1]) : undefined,
  };
}

/** A number from 0 to 1 as a byte. */
export function toByte(value: number): number {
  return Math.round(clamp(value, 0, 1) * 255);
}

/**
 * One image that holds several, each in its region. A painter's `u` and `v` span its own region, and
 * its edges run on to the next region, so that filtering mixes no two.
 */
export function atlas<Name extends string>(
  pixels: number,
  regions: Record<Name, Region>,
  painters: Record<Name, (u: number, v: number) => Colour>,
): Pattern {
  const names = Object.keys(regions) as Name[];
  const texel = (u: number, v: number): Texel => {
    const outside = (name: Name): number => {
      const [left, top, right, bottom] = regions[name];
      return Math.max(left - u, u - right, top - v, v - bottom);
    };
    const name = names.reduce((a, b) => (outside(a) <= outside(b) ? a : b));
    const [left, top, right, bottom] = regions[name];
    const [across, down] = [(u - left) / (right - left), (v - top) / (bottom - top)];
    return { colour: painters[name](clamp(across, 0, 1), clamp(down, 0, 1)) };
  };
  return { pixels, metres: 1, texel };
}
