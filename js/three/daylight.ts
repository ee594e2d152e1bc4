// The page's afternoon: a low warm sun in the south-west, a cool sky and a warm bounce from the ground.
import { Box3, Color, DirectionalLight, HemisphereLight, Sphere, Vector3 } from "three";
import { DataTexture, EquirectangularReflectionMapping, LinearFilter, SRGBColorSpace, type Texture } from "three";
import type { Bounds } from "../core/core.js";

const TOWARDS_SUN = new Vector3(-0.758, 0.444, 0.478);
const SHADOW_PIXELS = 2048;
/** Metres of land round the scene that have shadows too. */
const SHADED_LAND = 40;
/** three.js divides diffuse light by π, and the page does not. */
const INTENSITY = Math.PI;

/** Sunlit ground, the horizon and the zenith, in sRGB. */
const [GROUND, HORIZON, ZENITH] = [[105, 95, 80], [185, 185, 180], [115, 140, 180]] as const; // prettier-ignore
/** Of the smallest panorama that three.js blurs properly. */
const PANORAMA_ROWS = 32;

/** What metal mirrors. Lights alone would leave it black. */
export function surroundings(): Texture {
  const columns = 2 * PANORAMA_ROWS;
  const pixels = new Uint8Array(4 * columns * PANORAMA_ROWS).map((_, i) => {
    const height = (2 * Math.floor(i / (4 * columns))) / PANORAMA_ROWS - 1;
    const [ground = 255, horizon = 255, zenith = 255] = [GROUND, HORIZON, ZENITH].map((color) => color[i % 4]);
    return height < 0 ? ground : horizon + (zenith - horizon) * Math.sqrt(height);
  });
  return Object.assign(new DataTexture(pixels, columns, PANORAMA_ROWS), {
    mapping: EquirectangularReflectionMapping,
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** `land` is the box of a terrain's land, whose hills shade the scene from far outside its bounds. */
export function daylightOver({ min, max }: Bounds, land?: Box3): [DirectionalLight, HemisphereLight] {
  const { center, radius } = new Box3(new Vector3(...min), new Vector3(...max)).getBoundingSphere(new Sphere());
  const reach = Math.max(radius, 1) + (land ? SHADED_LAND : 0);
  const near = land ? -land.getBoundingSphere(new Sphere()).radius : 0;
  const sun = new DirectionalLight(new Color(1, 0.78, 0.49), 2 * INTENSITY);
  sun.name = "sun";
  sun.position.copy(center).addScaledVector(TOWARDS_SUN, reach);
  // As a child, the target follows the group wherever it is put.
  sun.target.position.copy(TOWARDS_SUN).multiplyScalar(-reach);
  sun.add(sun.target);

  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
  sun.shadow.normalBias = (3 * reach) / SHADOW_PIXELS;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach, near, far: 2 * reach });

  const sky = new HemisphereLight(new Color(0.45, 0.5, 0.63), new Color(0.44, 0.36, 0.28), INTENSITY);
  sky.name = "sky";
  return [sun, sky];
}
