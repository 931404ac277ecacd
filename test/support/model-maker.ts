import { Document, NodeIO } from "@gltf-transform/core";
import {
  ALL_EXTENSIONS,
  EXTTextureWebP,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRTextureBasisu,
} from "@gltf-transform/extensions";
import draco3d from "draco3dgltf";
import { createDefaultContainer, KHR_DF_MODEL_UASTC, write } from "ktx-parse";
import { MeshoptEncoder } from "meshoptimizer";

/** Builds small glTF models for the page to load. */
export class ModelMaker {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  private readonly buffer = this.document.createBuffer();

  material({ color = [0.6, 0.6, 0.6], unlit = false, glow = 0, image = undefined } = {}) {
    const { document } = this;
    const material = document
      .createMaterial()
      .setBaseColorFactor([...color, 1])
      .setMetallicFactor(0);
    if (unlit) {
      const extension = document.createExtension(KHRMaterialsUnlit);
      material.setExtension(extension.extensionName, extension.createUnlit());
    }
    if (glow) {
      const extension = document.createExtension(KHRMaterialsEmissiveStrength);
      const strength = extension.createEmissiveStrength().setEmissiveStrength(glow);
      material.setEmissiveFactor(color).setExtension(extension.extensionName, strength);
    }
    if (image) {
      const extension = { "image/webp": EXTTextureWebP, "image/ktx2": KHRTextureBasisu }[
        image.type
      ];
      if (extension) document.createExtension(extension).setRequired(true);
      const texture = document.createTexture().setMimeType(image.type).setImage(image.bytes);
      material.setBaseColorTexture(texture);
    }
    return material;
  }

  /** A box by its centre and size, in a node that is returned. */
  box(centre, size, material = this.material()) {
    const [positions, normals, uvs, indices] = [[], [], [], []];
    for (let face = 0; face < 6; face++) {
      const [axis, sign] = [face % 3, face < 3 ? 1 : -1];
      for (const [u, v] of [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ]) {
        const corner = [];
        corner[axis] = sign / 2;
        corner[(axis + 1) % 3] = (u - 0.5) * sign;
        corner[(axis + 2) % 3] = v - 0.5;
        positions.push(...corner.map((value, index) => value * size[index]));
        normals.push(...[0, 1, 2].map((index) => (index === axis ? sign : 0)));
        uvs.push(u, v);
      }
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => 4 * face + corner));
    }
    return this.shape({ positions, normals, uvs, indices }, material).setTranslation(centre);
  }

  /** `mode` is glTF's: 0 points, 1 lines, 4 triangles, 5 strip, 6 fan. */
  shape(
    { positions, normals = undefined, uvs = undefined, indices = undefined, mode = 4 },
    material = this.material(),
  ) {
    const primitive = this.document.createPrimitive().setMode(mode).setMaterial(material);
    primitive.setAttribute("POSITION", this.accessor("VEC3", positions));
    if (normals) primitive.setAttribute("NORMAL", this.accessor("VEC3", normals));
    if (uvs) primitive.setAttribute("TEXCOORD_0", this.accessor("VEC2", uvs));
    if (indices) primitive.setIndices(this.accessor("SCALAR", indices, Uint16Array));
    return this.node().setMesh(this.document.createMesh().addPrimitive(primitive));
  }

  /** A floor 12 m square at y = 0, with a wall 4 m high whose face is at z = −4. */
  court(floor = this.material(), wall = floor) {
    this.box([0, -0.1, 0], [12, 0.2, 12], floor);
    this.box([0, 2, -4.1], [12, 4, 0.2], wall);
    return this;
  }

  node(name = "") {
    const node = this.document.createNode(name);
    this.scene.addChild(node);
    return node;
  }

  light(type, position, intensity, color = [1, 1, 1]) {
    const extension = this.document.createExtension(KHRLightsPunctual);
    const light = extension.createLight().setType(type).setIntensity(intensity).setColor(color);
    return this.node().setTranslation(position).setExtension(extension.extensionName, light);
  }

  camera(name, position) {
    const camera = this.document.createCamera().setType("perspective").setYFov(1).setZNear(0.1);
    return this.node(name).setTranslation(position).setCamera(camera);
  }

  /** Moves a node through `places`, one a second, in an animation of its own. */
  slide(node, places) {
    const { document } = this;
    const sampler = document
      .createAnimationSampler()
      .setInput(
        this.accessor(
          "SCALAR",
          places.map((_, second) => second),
        ),
      )
      .setOutput(this.accessor("VEC3", places.flat()));
    const channel = document
      .createAnimationChannel()
      .setTargetNode(node)
      .setTargetPath("translation");
    document.createAnimation().addSampler(sampler).addChannel(channel.setSampler(sampler));
  }

  accessor(type, values, Kind = Float32Array) {
    return this.document
      .createAccessor()
      .setType(type)
      .setArray(new Kind(values))
      .setBuffer(this.buffer);
  }

  async glb() {
    return (await writer()).writeBinary(this.document);
  }

  /** The files of `NAME.gltf`, by name, with the model first. */
  async gltfFiles(name) {
    const { json, resources } = await (await writer()).writeJSON(this.document, { basename: name });
    return { [`${name}.gltf`]: json, ...resources };
  }
}

async function writer() {
  await MeshoptEncoder.ready;
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
    "draco3d.encoder": await draco3d.createEncoderModule(),
    "meshopt.encoder": MeshoptEncoder,
  });
}

/** A KTX2 image of one sRGB colour: a single UASTC block in its solid-colour mode. */
export function solidKtx2([red, green, blue]) {
  const SOLID_MODE = 0x17n; // five bits, then eight for each of red, green, blue and alpha
  const rgba = BigInt(red) | (BigInt(green) << 8n) | (BigInt(blue) << 16n) | (255n << 24n);
  const block = new Uint8Array(BigUint64Array.of(SOLID_MODE | (rgba << 5n), 0n).buffer);
  const container = createDefaultContainer();
  Object.assign(container, { pixelWidth: 4, pixelHeight: 4, levelCount: 1 });
  container.levels = [{ levelData: block, uncompressedByteLength: block.length }];
  Object.assign(container.dataFormatDescriptor[0], {
    colorModel: KHR_DF_MODEL_UASTC,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [16, 0, 0, 0, 0, 0, 0, 0],
    samples: [
      {
        bitOffset: 0,
        bitLength: 127,
        channelType: 0,
        samplePosition: [0, 0, 0, 0],
        sampleLower: 0,
        sampleUpper: 2 ** 32 - 1,
      },
    ],
  });
  return { type: "image/ktx2", bytes: write(container) };
}
