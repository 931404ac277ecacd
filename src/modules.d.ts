// Files that the bundler turns into their text.
declare module "*.wgsl" {
  const source: string;
  export default source;
}
declare module "*.glsl" {
  const source: string;
  export default source;
}
declare module "*.css" {
  const source: string;
  export default source;
}
