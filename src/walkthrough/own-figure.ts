/**
 * Where the built-in figure is. Only this file may name it: webpack loses an asset that both a
 * lazy chunk and the main one name.
 */
export function ownFigureUrl(): URL {
  return new URL("../../assets/figure.glb", import.meta.url);
}
