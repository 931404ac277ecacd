import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.js";
import { TextBlock } from "@babylonjs/gui/2D/controls/textBlock.js";
import type { Vec3 } from "../../core/geometry";
import type { ViewCamera } from "../view-camera";
import { circle, createDecal, type Decal } from "./decal";

/** The thing that a marker points out. */
interface Marked {
  label: string;
  /** Its foot. */
  position: Readonly<Vec3>;
  /** Metres. */
  radius: number;
  /** The height of the surface under it. A stem joins the two when it floats. */
  floor: number;
}

type MarkerStyle = "hovered" | "selected";

/** Linear colour, past 1 where it should glow, and opacity. */
const TINTS: Record<MarkerStyle, [number, number, number, number]> = {
  hovered: [1, 1, 1, 0.75],
  selected: [1.7, 0.95, 0.3, 1],
};
const TAG_TEXELS: [number, number] = [512, 64];
/** The tag's height: a share of the view's, but no fewer canvas pixels than can be read. */
const TAG_SHARE_OF_VIEW = 0.04;
const TAG_LEAST_PIXELS = 24;
const STEM_HALF_WIDTH_METRES = 0.006;

/** Points out one thing in the world: a ring on the floor under it, a stem and a name tag. */
export class Marker {
  private readonly ring: Decal;
  private readonly stem: Decal;
  private readonly tag: Decal;
  private readonly text = new TextBlock();

  constructor(private readonly camera: ViewCamera) {
    const scene = camera.getScene();
    this.ring = createDecal("marker ring", scene, [256, 256], [circle(0.96, 12), circle(0.78, 3)]);
    this.ring.mesh.rotation.x = Math.PI / 2;
    this.stem = createDecal("marker stem", scene, [4, 4], [box("white")]);
    this.tag = createDecal("marker tag", scene, TAG_TEXELS, [pill(this.text)]);
  }

  hide(): void {
    for (const { mesh } of [this.ring, this.stem, this.tag]) mesh.isVisible = false;
  }

  /** Call after the camera has moved. */
  show({ label, position: [x, y, z], radius, floor }: Marked, style: MarkerStyle): void {
    for (const { mesh } of [this.ring, this.stem, this.tag]) mesh.isVisible = true;
    this.ring.tint.fromArray(TINTS[style]);
    this.ring.mesh.position.set(x, floor, z);
    this.ring.mesh.scaling.setAll(radius);

    const { forward } = this.camera;
    this.stem.tint.fromArray(TINTS[style]);
    this.stem.mesh.position.set(x, (y + floor) / 2, z);
    this.stem.mesh.scaling.set(STEM_HALF_WIDTH_METRES, Math.max(y - floor, 0) / 2, 1);
    this.stem.mesh.rotation.y = Math.atan2(forward.x, forward.z);

    this.text.text = label;
    const nearSide = new Vector3(forward.x, 0, forward.z).normalize().scale(-radius);
    this.placeTag(nearSide.addInPlaceFromFloats(x, floor, z));
  }

  /** Hangs the tag under `anchor`, facing the view, at one size on the screen. */
  private placeTag(anchor: Vector3): void {
    const { camera } = this;
    const facing = camera.getViewMatrix().getRotationMatrix().transpose();
    const depth = Math.max(anchor.subtract(camera.position).dot(camera.forward), camera.minZ);
    const pixels = camera.getEngine().getRenderHeight(true);
    const share = Math.max(TAG_SHARE_OF_VIEW, TAG_LEAST_PIXELS / pixels);
    const halfHeight = share * depth * Math.tan(camera.fov / 2);
    const drop = Vector3.TransformNormal(new Vector3(0, -1.5 * halfHeight, 0), facing);
    const { mesh } = this.tag;
    anchor.addToRef(drop, mesh.position);
    mesh.rotationQuaternion = Quaternion.FromRotationMatrix(facing);
    mesh.scaling.set((halfHeight * TAG_TEXELS[0]) / TAG_TEXELS[1], halfHeight, 1);
  }
}

function box(background: string): Rectangle {
  return Object.assign(new Rectangle(), { background, thickness: 0 });
}

function pill(text: TextBlock): Rectangle {
  Object.assign(text, {
    color: "white",
    fontFamily: "system-ui, sans-serif",
    fontSize: 34,
    fontWeight: "600",
    resizeToFit: true,
    paddingLeft: "26px",
    paddingRight: "26px",
  });
  const back = Object.assign(box("rgba(12, 14, 22, 0.92)"), { cornerRadius: 30, height: "60px" });
  back.adaptWidthToChildren = true;
  back.addControl(text);
  return back;
}
