/** A pixel is one 32-bit word whose bytes lie in memory as red, green, blue, alpha: what a canvas takes. */

export type Rgb = readonly [red: number, green: number, blue: number];

function byte(value: number): number {
  return value >= 255 ? 255 : value > 0 ? value | 0 : 0;
}

/** Channels run from 0 to 255 and are clamped to it. */
export function pixel(red: number, green: number, blue: number, alpha = 255): number {
  return (byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (byte(alpha) << 24)) >>> 0;
}

/** The pixel for a colour written as 0xrrggbb. */
export function hex(rgb: number, alpha = 255): number {
  return pixel(rgb >> 16, (rgb >> 8) & 255, rgb & 255, alpha);
}

/** Red is channel 0, green 1, blue 2 and alpha 3. */
export function channel(word: number, index: number): number {
  return (word >>> (8 * index)) & 255;
}

export function mixPixels(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let index = 0; index < 4; index++) {
    const start = channel(from, index);
    mixed |= Math.round(start + (channel(to, index) - start) * share) << (8 * index);
  }
  return mixed >>> 0;
}

/** `length` pixels that run evenly through colours written as 0xrrggbb. */
export function colourRamp(colours: readonly number[], length: number, alpha = 255): number[] {
  return Array.from({ length }, (_, step) => {
    const place = (step / (length - 1)) * (colours.length - 1);
    return mixPixels(
      hex(colours[Math.floor(place)], alpha),
      hex(colours[Math.ceil(place)], alpha),
      place % 1,
    );
  });
}

/** The pixel as it looks in light that makes white look like `white`. */
export function tintPixel(word: number, white: number): number {
  const red = ((word & 0xff) * ((white & 0xff) + 1)) >> 8;
  const green = (((word & 0xff00) * (((white >> 8) & 0xff) + 1)) >> 8) & 0xff00;
  const blue = ((((word >> 16) & 0xff) * (((white >> 16) & 0xff) + 1)) << 8) & 0xff0000;
  return ((word & 0xff000000) | red | green | blue) >>> 0;
}

/** Each pixel of a picture becomes a square of `zoom` a side. */
export function enlarged(pixels: Uint32Array, width: number, zoom: number): Uint32Array {
  const across = width * zoom;
  return new Uint32Array(pixels.length * zoom * zoom).map(
    (_, at) => pixels[Math.floor(at / across / zoom) * width + Math.floor((at % across) / zoom)],
  );
}
