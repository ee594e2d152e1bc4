// One number reveals a construction: in colour, in shadows and to a raycaster. The rule is that of docs/bricks.md.
//
// `WebGPURenderer` runs no GLSL, so parts are hidden by what every renderer has: an alpha map. Each part's order and
// until are its second texture coordinates, and the progress slides the map under them.
import { BufferAttribute, DataTexture, InstancedBufferAttribute, LinearFilter } from "three";
import type { InstancedMesh, Intersection, MeshStandardMaterial, Texture } from "three";
import type { Batch } from "../core/core.js";

/** The share of the progress over which a part fades in. */
const FADE = 0.012;
/** Interpolation may leave an order a hair above its vertices'. */
const SLACK = 1e-5;
/** The until of a part that stays. */
const NEVER = 2;
/** A fading part is neither drawn nor casts a shadow while it is fainter than this. */
const FAINTEST = 0.01;

export const isTimed = (batch: Batch): boolean => batch.orders !== undefined || batch.buildColors !== undefined;

export class Construction {
  readonly #fading = createMask();
  readonly #sharp = createMask();
  /** The meshes that are taken down in the end, such as scaffolding, each with the progress at which it is gone. */
  readonly #temporary = new Map<InstancedMesh, number>();
  #progress = 1;

  constructor() {
    this.progress = 1;
  }

  get progress(): number {
    return this.#progress;
  }

  set progress(value: number) {
    if (Number.isNaN(Number(value))) throw new RangeError(`progress must be a number from 0 to 1, got ${value}`);
    const progress = Math.min(Math.max(value, 0), 1);
    // The fade is shorter at the start, so that nothing shows before the work begins.
    slideMask(this.#fading, progress, Math.min(Math.max(progress, SLACK), FADE));
    slideMask(this.#sharp, progress, SLACK);
    for (const [mesh, gone] of this.#temporary) {
      if (progress < gone !== this.#progress < gone) mesh.visible = progress < gone;
    }
    this.#progress = progress;
  }

  reveal(material: MeshStandardMaterial, dithers: boolean): void {
    material.alphaMap = dithers ? this.#fading : this.#sharp;
    material.alphaTest = Math.max(material.alphaTest, FAINTEST);
    material.alphaHash = dithers && !material.transparent;
  }

  govern(mesh: InstancedMesh, batch: Batch): void {
    if (!isTimed(batch)) return;
    const builds = buildsOf(batch);
    mesh.geometry.setAttribute("uv1", builds);
    const gone = lastUntil(builds);
    if (gone < NEVER) this.#temporary.set(mesh, gone);
    mesh.visible = this.progress < gone;
    const raycast = mesh.raycast.bind(mesh);
    mesh.raycast = (raycaster, hits) => {
      const all: Intersection[] = [];
      raycast(raycaster, all);
      hits.push(...all.filter((hit) => this.#isStanding(builds, hit)));
    };
  }

  dispose(): void {
    this.#fading.dispose();
    this.#sharp.dispose();
  }

  #isStanding(builds: BufferAttribute, { instanceId = 0, face, barycoord }: Intersection): boolean {
    const atHit = (part: number) =>
      builds instanceof InstancedBufferAttribute || !face
        ? builds.getComponent(instanceId, part)
        : [face.a, face.b, face.c].reduce(
            (sum, vertex, i) => sum + builds.getComponent(vertex, part) * (barycoord?.getComponent(i) ?? 1 / 3),
            0,
          );
    return atHit(0) <= this.progress + SLACK && this.progress < atHit(1);
  }
}

/** Two texels by two, of which only the last is opaque. Filtering makes a ramp of each axis, and multiplies the two. */
function createMask(): Texture {
  const mask = new DataTexture(new Uint8Array(16).fill(255, 12), 2, 2);
  return Object.assign(mask, { channel: 1, magFilter: LinearFilter, minFilter: LinearFilter });
}

/** A part fades in up to its order, and out up to its until. The ramps run between the texels' middles, 0.25 and 0.75. */
function slideMask(mask: Texture, progress: number, fade: number): void {
  const slope = 0.5 / fade;
  mask.repeat.set(-slope, slope);
  mask.offset.set(0.75 + slope * (progress + SLACK), 0.25 - slope * progress);
  // Without a new version, `WebGPURenderer` takes the material to be unchanged.
  mask.needsUpdate = true;
}

function lastUntil(builds: BufferAttribute): number {
  let last = 0;
  for (let i = 0; i < builds.count; i++) last = Math.max(last, builds.getY(i));
  return last;
}

/** The order and the until of each vertex of a merged mesh, or else of each instance. */
function buildsOf({ buildColors, orders = new Float32Array(), untils }: Batch): BufferAttribute {
  const count = buildColors ? buildColors.length / 4 : orders.length;
  const builds = new (buildColors ? BufferAttribute : InstancedBufferAttribute)(new Float32Array(2 * count), 2);
  for (let i = 0; i < count; i++) {
    const [order = 0, until = NEVER] = buildColors
      ? [buildColors[4 * i], buildColors[4 * i + 3]]
      : [orders[i], untils?.[i]];
    builds.setXY(i, order, buildColors && until >= 1 ? NEVER : until);
  }
  return builds;
}
