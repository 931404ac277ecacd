export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

export const FINGERS = ["Thumb", "Index", "Middle", "Ring", "Little"] as const;
export type Finger = (typeof FINGERS)[number];

const TRUNK = ["hips", "spine", "chest", "upperChest", "neck", "head"] as const;
const PAIRED = [
  ...["Eye", "Shoulder", "UpperArm", "LowerArm", "Hand"],
  ...["UpperLeg", "LowerLeg", "Foot", "Toes"],
] as const;

/** A joint's part in a humanoid, as VRM 1.0 names it. */
export type Role =
  | (typeof TRUNK)[number]
  | `${Side}${(typeof PAIRED)[number]}`
  | `${Side}${Finger}${"Metacarpal" | "Proximal" | "Intermediate" | "Distal"}`;

/** The joint that plays each role. */
export type Roles = Partial<Record<Role, number>>;

/** The three joints of a finger, from the palm out. */
export function fingerRoles(side: Side, finger: Finger): Role[] {
  return finger === "Thumb"
    ? [`${side}ThumbMetacarpal`, `${side}ThumbProximal`, `${side}ThumbDistal`]
    : [`${side}${finger}Proximal`, `${side}${finger}Intermediate`, `${side}${finger}Distal`];
}

export function armRoles(side: Side): [Role, Role, Role] {
  return [`${side}UpperArm`, `${side}LowerArm`, `${side}Hand`];
}

export function legRoles(side: Side): [Role, Role, Role] {
  return [`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`];
}

/** Every role, each after those that it hangs from. */
export function allRoles(): Role[] {
  const ofSide = (side: Side): Role[] => [
    ...PAIRED.map((part): Role => `${side}${part}`),
    ...FINGERS.flatMap((finger) => fingerRoles(side, finger)),
  ];
  return [...TRUNK, ...SIDES.flatMap(ofSide)];
}

/** The roles without which a skeleton is not a humanoid. */
export function requiredRoles(): Role[] {
  return [...SIDES.flatMap(legRoles), ...SIDES.flatMap(armRoles), "head", "hips"];
}
