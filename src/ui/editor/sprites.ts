/** The overlay's small marks, each drawn once. Copying thousands of pictures is far quicker than filling as many paths. */
import { TAU } from "../../math/angle.ts";
import { modulo } from "../../math/scalar.ts";

type Shape = "wedge" | "square" | "fault";

export const EDGE_INK = "#0a0f0c";
const HEADINGS = 32;
/** A wedge's corners, as angles from its nose and shares of its size. */
// biome-ignore format: a table
const WEDGE = [[0, 1.3], [2.4, 1], [Math.PI, 0.3], [-2.4, 1]] as const;
const EDGE_PIXELS = 3;

const sprites = new Map<string, HTMLCanvasElement>();

export interface Look {
  readonly shape: Shape;
  readonly ink: string;
  readonly pixels: number;
  readonly heading?: number;
  readonly isHollow?: boolean;
}

export function drawSprite(pen: CanvasRenderingContext2D, x: number, y: number, look: Look): void {
  const { shape, ink, pixels, heading = 0, isHollow } = look;
  const step = shape === "wedge" ? modulo(Math.round((heading * HEADINGS) / TAU), HEADINGS) : 0;
  const key = `${shape}${ink} ${pixels} ${step} ${isHollow} ${devicePixelRatio}`;
  const sprite = sprites.get(key) ?? createSprite({ ...look, heading: (step * TAU) / HEADINGS });
  sprites.set(key, sprite);
  const side = sprite.width / devicePixelRatio;
  pen.drawImage(sprite, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
}

function createSprite({ shape, ink, pixels, heading = 0, isHollow }: Look): HTMLCanvasElement {
  const side = 2 * Math.ceil((WEDGE[0][1] * pixels + EDGE_PIXELS) * devicePixelRatio);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, side / 2, side / 2);
  if (shape === "fault") pen.arc(0, 0, pixels, 0, TAU);
  else if (shape === "square") pen.rect(-0.75 * pixels, -0.75 * pixels, 1.5 * pixels, 1.5 * pixels);
  else
    for (const [angle, share] of WEDGE)
      pen.lineTo(Math.sin(heading + angle) * share * pixels, -Math.cos(heading + angle) * share * pixels);
  pen.closePath();
  Object.assign(pen, {
    lineJoin: "round",
    lineWidth: EDGE_PIXELS,
    strokeStyle: EDGE_INK,
    fillStyle: isHollow ? EDGE_INK : ink,
  });
  pen.stroke();
  pen.fill();
  Object.assign(pen, {
    lineWidth: 1.5,
    strokeStyle: ink,
    fillStyle: "#fff",
    font: "700 12px system-ui",
    textAlign: "center",
  });
  if (isHollow) pen.stroke();
  if (shape === "fault") pen.fillText("!", 0, 4);
  return canvas;
}
