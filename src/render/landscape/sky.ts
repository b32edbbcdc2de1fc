/** Hands an atmosphere to the kernel, with the clear sky worked out once as a table. */
import { channel, hex, pixel } from "../../math/colour.ts";
import { lerp } from "../../math/scalar.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { type Kernel, KernelArray } from "../raster/kernel.ts";
import type { Atmosphere } from "./atmosphere.ts";
import { CLOUD_TEXELS, type Clouds } from "./textures.ts";

/** The table's layout, as kernel/air.ts reads it. */
const BEARINGS = 512;
const HEIGHTS = 256;
const ROWS_PER_SLOPE = 200;
/** Within this angle of the sun the table's alpha is 0, which tells the kernel to look for its disc. */
const NEAR_SUN = 0.09;

/** Angles over which each tint falls to a third. */
const FADE = { horizon: 0.24, glowUpward: 0.16, glowSideways: 0.85, halo: 0.2 } as const;
const HALO_SHARE = 0.8;
const CLOUD_TEXELS_PER_METRE = 0.09;

export class Sky {
  private readonly table: KernelArray<Uint32Array>;

  constructor(
    private readonly kernel: Kernel,
    private readonly atmosphere: Atmosphere,
    private readonly clouds: Clouds,
  ) {
    this.table = new KernelArray(kernel, Uint32Array, BEARINGS * HEIGHTS);
    paintClearSky(this.table.view, atmosphere);
  }

  /** Gives the kernel the haze and the light. Mist is thickest at `floorMetres`. */
  upload(floorMetres: number): void {
    const { sunward, sunlight, skylight, sightMetres, haze, mist } = this.atmosphere;
    this.kernel.setAir(this.table.address, sightMetres, haze, mist, floorMetres);
    this.kernel.setLight(...sunward, ...sunlight, ...skylight);
  }

  /** The clouds are taken to be too far off to pass overhead, so only the wind moves them. */
  drift(wind: ReadonlyVec3, seconds: number): void {
    const { cloudCover, cloudLit, cloudShaded, disc } = this.atmosphere;
    const u = (-wind[0] * seconds * CLOUD_TEXELS_PER_METRE) % CLOUD_TEXELS;
    const v = (-wind[2] * seconds * CLOUD_TEXELS_PER_METRE) % CLOUD_TEXELS;
    const { densities, lights } = this.clouds;
    this.kernel.setClouds(
      densities.address,
      lights.address,
      u,
      v,
      cloudCover,
      hex(cloudLit),
      hex(cloudShaded),
      hex(disc),
    );
  }
}

function paintClearSky(table: Uint32Array, atmosphere: Atmosphere): void {
  const [zenith, horizon, glow] = [atmosphere.zenith, atmosphere.horizon, atmosphere.glow].map((rgb) =>
    hex(rgb),
  );
  const sunHeight = Math.asin(atmosphere.sunward[1]);
  for (let column = 0; column < BEARINGS; column++) {
    const bearing = 2 * Math.asin(column / (BEARINGS - 1));
    for (let row = 0; row < HEIGHTS; row++) {
      const height = Math.atan(row / ROWS_PER_SLOPE);
      const cosine =
        Math.sin(height) * Math.sin(sunHeight) + Math.cos(height) * Math.cos(sunHeight) * Math.cos(bearing);
      const fromSun = Math.acos(Math.min(1, cosine));
      const low = Math.exp(-height / FADE.horizon);
      // The lower the sun, the more of the horizon under it takes its colour.
      const band = Math.exp(-height / FADE.glowUpward - bearing / FADE.glowSideways - 2 * sunHeight);
      const lit = Math.min(1, band + HALO_SHARE * Math.exp(-fromSun / FADE.halo));
      const tone = (index: number): number =>
        lerp(lerp(channel(zenith, index), channel(horizon, index), low), channel(glow, index), lit);
      table[column * HEIGHTS + row] = pixel(tone(0), tone(1), tone(2), fromSun < NEAR_SUN ? 0 : 255);
    }
  }
}
