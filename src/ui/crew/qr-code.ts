import { encode } from "uqr";
import { hex } from "../../math/colour.ts";
import { picture } from "../dom.ts";

const [DARK, LIGHT] = [hex(0x000000), hex(0xffffff)];
const BORDER_MODULES = 3;

/** One pixel for each module. The style sheet enlarges it. */
export function qrCode(text: string): HTMLCanvasElement {
  const { data, size } = encode(text, { border: BORDER_MODULES });
  return picture(
    Uint32Array.from(data.flat(), (isDark) => (isDark ? DARK : LIGHT)),
    size,
    "QR code of the link",
  );
}
