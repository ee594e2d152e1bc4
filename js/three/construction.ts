// One number reveals a construction: in colour, in shadows and to a raycaster. The rule is that of docs/bricks.md.
import {
  BufferAttribute,
  InstancedBufferAttribute,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  RGBADepthPacking,
} from "three";
import type { InstancedMesh, Intersection, Material } from "three";
import type { Batch } from "../core/core.js";

/** The share of the progress over which a part fades in. */
const FADE = 0.012;
/** Interpolation may leave an order a hair above its vertices'. */
const SLACK = 1e-5;
/** The until of a part that stays. */
const NEVER = 2;

const VERTEX = `attribute vec2 build;
varying vec2 vBuild;
void main() {
  vBuild = build;`;

const FRAGMENT = `uniform float buildProgress;
uniform float buildFade;
varying vec2 vBuild;
void main() {
  float fade = clamp(vBuild.x, ${SLACK}, buildFade);
  float shown = min(1.0 + (buildProgress + ${SLACK} - vBuild.x) / fade, (vBuild.y - buildProgress) / fade);
  float threshold = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  if (shown < 0.01 + 0.99 * threshold) discard;`;

export const isTimed = (batch: Batch): boolean => batch.orders !== undefined || batch.buildColors !== undefined;

export class Construction {
  readonly #uniform = { value: 1 };
  // Older releases of three.js read a shadow map as packed colour.
  readonly #depth = this.reveal(new MeshDepthMaterial({ depthPacking: RGBADepthPacking }), false);
  readonly #distance = this.reveal(new MeshDistanceMaterial(), false);

  get progress(): number {
    return this.#uniform.value;
  }

  set progress(progress: number) {
    if (Number.isNaN(Number(progress))) throw new RangeError(`progress must be a number from 0 to 1, got ${progress}`);
    this.#uniform.value = Math.min(Math.max(progress, 0), 1);
  }

  reveal<Kind extends Material>(material: Kind, dithers: boolean): Kind {
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { buildProgress: this.#uniform, buildFade: { value: dithers ? FADE : SLACK } });
      shader.vertexShader = shader.vertexShader.replace("void main() {", VERTEX);
      shader.fragmentShader = shader.fragmentShader.replace("void main() {", FRAGMENT);
    };
    return material;
  }

  govern(mesh: InstancedMesh, batch: Batch): void {
    if (!isTimed(batch)) return;
    const builds = buildsOf(batch);
    mesh.geometry.setAttribute("build", builds);
    mesh.customDepthMaterial = this.#depth;
    mesh.customDistanceMaterial = this.#distance;
    const raycast = mesh.raycast.bind(mesh);
    mesh.raycast = (raycaster, hits) => {
      const all: Intersection[] = [];
      raycast(raycaster, all);
      hits.push(...all.filter((hit) => this.#isStanding(builds, hit)));
    };
  }

  dispose(): void {
    this.#depth.dispose();
    this.#distance.dispose();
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
