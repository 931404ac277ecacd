import type { Walkthrough, WalkthroughOptions } from "../walkthrough/api";
import { checked } from "./arguments";
import { mount } from "./mount";
import { checkedOptions } from "./options";
import { publicFace } from "./public-face";

/** Fills `element`, which needs a size of its own, with a walkthrough of `options.scene`. */
export function createWalkthrough(
  element: HTMLElement,
  options: WalkthroughOptions = {},
): Walkthrough {
  checked("put a walkthrough in", "element", element);
  const { runner, ready } = mount(element, checkedOptions(options));
  return publicFace(runner, ready);
}
