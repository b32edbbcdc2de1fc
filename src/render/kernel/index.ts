/**
 * The renderer's inner loops, in AssemblyScript with 128-bit SIMD. Start reading at march.ts.
 * A frame is: setFrame, setViewProjection, setUprightImage, setUprightCamera, march, shade (which also warps),
 * then meshes and effects. A `usize` is a byte address in this module's memory, and a `u32` is a colour as
 * math/colour.ts packs it. TypeScript's types for these exports are generated into build/kernel.d.ts.
 */
export { setAir, setLight } from "./air";
export { drawLight, drawRing } from "./decal";
export { drawFlake } from "./flake";
export { setEffectRows, setFrame, setViewProjection } from "./frame";
export { setGrain } from "./grain";
export { drawHoop } from "./hoop";
export { march } from "./march";
export { setMaxMipLevel } from "./max-mipmap";
export { drawMesh, drawShadow } from "./mesh";
export { applyNightVision } from "./night-vision";
export { beginOutline, drawOutline } from "./outline";
export { drawPuff } from "./puff";
export { drawPlants } from "./scatter";
export { shade } from "./shade";
export { setClouds } from "./sky";
export { drawStarburst } from "./starburst";
export { addStep, clearSteps } from "./steps";
export { drawStar, drawStreak } from "./streak";
export { setUprightCamera, setUprightImage } from "./upright-image";
export { setWater } from "./water";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function release(address: usize): void {
  heap.free(address);
}
