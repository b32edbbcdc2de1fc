/**
 * The renderer's inner loops, in AssemblyScript with 128-bit SIMD. Start reading at march.ts.
 * A frame is: aimLevel, march, shade (which warps as it goes), then meshes and effects. ../kernel.ts describes each call.
 */
export { setAir, setLight } from "./air";
export { setCeiling } from "./ceilings";
export { drawLight, drawRing } from "./decal";
export { beginEdge, drawEdge } from "./edge";
export { drawFlake } from "./flake";
export { aimFrame, setFrame } from "./frame";
export { setGrain } from "./ground";
export { drawHoop } from "./hoop";
export { aimLevel, setLevel } from "./level";
export { march } from "./march";
export { drawMesh, drawShadow } from "./mesh";
export { intensify } from "./night-vision";
export { drawPuff } from "./puff";
export { drawPlants } from "./scatter";
export { shade } from "./shade";
export { setClouds } from "./sky";
export { drawStarburst } from "./starburst";
export { addStep, clearSteps } from "./steps";
export { drawStar, drawStreak } from "./streak";
export { setWater } from "./water";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function release(address: usize): void {
  heap.free(address);
}
