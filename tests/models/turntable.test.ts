import { afterEach, expect, it, vi } from "vitest";
import { kernelModule } from "../../scripts/checkout.ts";
import { readModel } from "../../src/models/read-model.ts";
import { createKernel } from "../../src/render/raster/kernel.ts";
import { turntable } from "../../src/ui/turntable.ts";
import { boxFaces, entity } from "./map-text.ts";

afterEach(() => vi.unstubAllGlobals());

it("a turntable draws at once, turns while it is shown, and stops when it is taken away", () => {
  const pictures = [];
  const waiting = [];
  const putImageData = ({ data }) => pictures.push(data.join());
  vi.stubGlobal("document", {
    createElement: () => ({ isConnected: false, getContext: () => ({ putImageData }) }),
  });
  vi.stubGlobal("requestAnimationFrame", (callback) => waiting.push(callback));
  vi.stubGlobal(
    "ImageData",
    class {
      constructor(data) {
        this.data = data;
      }
    },
  );

  const canvas = turntable(readModel(entity(boxFaces([0, 0, 0], [8, 16, 24]))), createKernel(kernelModule()));
  canvas.isConnected = true;
  waiting.pop()(performance.now() + 1000);
  canvas.isConnected = false;
  waiting.pop()(performance.now());
  expect([pictures.length, new Set(pictures).size, waiting.length]).toEqual([2, 2, 0]);
});
