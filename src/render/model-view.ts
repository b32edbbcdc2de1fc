/** One model by itself, framed to fit and lit from over the viewer's shoulder. It needs no terrain. */
import { DEGREE, direction } from "../math/angle.ts";
import { hex } from "../math/colour.ts";
import { mat4, type Vec3, vec3 } from "../math/vector.ts";
import { boxAround, brushesOf, forEachVertex, middleOf } from "../models/bounds.ts";
import { isDrawn } from "../models/materials.ts";
import type { Model } from "../models/model.ts";
import { createCamera, updateMatrices } from "./raster/camera.ts";
import { Frame } from "./raster/frame.ts";
import { type Kernel, KernelArray } from "./raster/kernel.ts";
import { createMesh } from "./raster/mesh.ts";
import { exactAddresses } from "./raster/mesh-tree.ts";

export const BACKDROP = hex(0x1c2630);
const FIELD_OF_VIEW = 30 * DEGREE;
const DIP = 24 * DEGREE;
/** Every model is scaled to be seen from here, well clear of the near plane. */
const DISTANCE_METRES = 100;
/** The share of the picture that the model may fill. */
const FILL = 0.94;
const LIGHT = { sunward: [-0.56, 0.7, 0.44], sun: [1.15, 1.1, 1], sky: [0.56, 0.58, 0.64] } as const;

export class ModelView {
  readonly frame: Frame;
  private readonly addresses: readonly number[];
  private readonly matrix: KernelArray<Float32Array>;
  /** Centres the model and scales it. */
  private readonly fitting = mat4.create();
  private readonly turned = mat4.create();

  /** It takes the kernel for its own. */
  constructor(
    private readonly kernel: Kernel,
    model: Model,
    width: number,
    height: number,
  ) {
    this.addresses = createMesh(kernel, model).parts.flatMap(({ tree }) =>
      tree ? exactAddresses(tree) : [],
    );
    this.frame = new Frame(kernel, width, height);
    this.matrix = new KernelArray(kernel, Float32Array, 16);
    const camera = createCamera();
    camera.attitude.pitch = -DIP;
    vec3.scale(camera.position, direction(camera.position, 0, -DIP), -DISTANCE_METRES);
    updateMatrices(camera, width / height, FIELD_OF_VIEW);
    this.frame.bind(camera);
    kernel.setLight(...LIGHT.sunward, ...LIGHT.sun, ...LIGHT.sky);
    frameModel(this.fitting, model, FILL / camera.projection[0], FILL / camera.projection[5]);
  }

  /** Returns the pixels, which the next call overwrites. */
  draw(heading: number): Uint32Array {
    const { kernel, frame, matrix, turned } = this;
    frame.colours.view.fill(BACKDROP);
    frame.depthBuffer.view.fill(0);
    matrix.view.set(mat4.multiply(turned, mat4.fromYRotation(turned, -heading), this.fitting));
    for (const address of this.addresses) kernel.drawMesh(address, matrix.address, 1, 1, 0);
    return frame.colours.view;
  }
}

/** As large as it can be while every corner stays within the view's slopes, all the way round. */
function frameModel(out: mat4, model: Model, across: number, up: number): void {
  const brushes = brushesOf(model).filter(isDrawn);
  const middle = middleOf(boxAround(brushes));
  const [sine, cosine] = [Math.sin(DIP), Math.cos(DIP)];
  let distance = Number.EPSILON;
  forEachVertex(brushes, (vertex) => {
    const swing = Math.hypot(vertex[0] - middle[0], vertex[2] - middle[2]);
    const rise = vertex[1] - middle[1];
    const toFitAcross = swing * Math.hypot(1 / across, cosine) + rise * sine;
    const toFitNear = Math.abs(rise * cosine - swing * sine) / up + rise * sine + swing * cosine;
    const toFitFar = Math.abs(rise * cosine + swing * sine) / up + rise * sine - swing * cosine;
    distance = Math.max(distance, toFitAcross, toFitNear, toFitFar);
  });
  const scale = DISTANCE_METRES / distance;
  const shift: Vec3 = [-middle[0], -middle[1], -middle[2]];
  mat4.translate(out, mat4.fromScaling(out, [scale, scale, scale]), shift);
}
