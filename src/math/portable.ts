/**
 * Elementary functions that give the same bits in every JavaScript engine, which `Math.sin`, `**` and their kin do
 * not. They use only `+ - * /`, `sqrt` and rounding, whose results are fixed by the standard, and are accurate to a
 * few units in the last place. The polynomials are fdlibm's. Changing any line changes every flight's hash.
 */

const HALF_PI = Math.PI / 2;

/** π/2 and ln 2, each split so that a whole number below 2²⁰ times the high part is exact. */
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** Beyond ± this, `exp` is infinite or zero. */
const EXP_LIMIT = 746;

export function square(x: number): number {
  return x * x;
}

export function cube(x: number): number {
  return x * x * x;
}

/** The length of a 2D vector. Unlike `Math.hypot`, it overflows beyond 1e154. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Radians. Accuracy falls off beyond ±1e6, as it does for `cos` and `tan`. */
export function sin(x: number): number {
  return shiftedSine(x, 0);
}

export function cos(x: number): number {
  return shiftedSine(x, 1);
}

export function tan(x: number): number {
  return sin(x) / cos(x);
}

/** The sine of `x` plus a number of quarter turns. It reduces `x` to `r`, within ±π/4 of the nearest quarter turn. */
function shiftedSine(x: number, quarterTurns: number): number {
  const nearest = Math.floor(x / HALF_PI + 0.5);
  const r = x - nearest * HALF_PI_HIGH - nearest * HALF_PI_LOW;
  const quadrant = nearest + quarterTurns;
  const z = r * r;
  let value: number;
  if (quadrant & 1) {
    const tail = -2.7557314351390663e-7 + z * (2.087572321298175e-9 - z * 1.1359647557788195e-11);
    const series = 0.0416666666666666 + z * (-0.001388888888887411 + z * (2.480158728947673e-5 + z * tail));
    value = 1 - z * (0.5 - z * series);
  } else {
    const tail = 2.7557313707070068e-6 + z * (-2.5050760253406863e-8 + z * 1.58969099521155e-10);
    const series = -0.16666666666666632 + z * (0.00833333333332249 + z * (-1.984126982985795e-4 + z * tail));
    value = r + r * z * series;
  }
  return quadrant & 2 ? -value : value;
}

export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)));
}

/** The angle of the point (x, y), from -π to π. Signed zeros count as they do for `Math.atan2`. */
export function atan2(y: number, x: number): number {
  const width = Math.abs(x);
  const height = Math.abs(y);
  const acute =
    height > width
      ? HALF_PI - unitAtan(width / height)
      : unitAtan(height === 0 && width === 0 ? 0 : height / width);
  const angle = isNegative(x) ? Math.PI - acute : acute;
  return isNegative(y) ? -angle : angle;
}

/** True of -0 as well. */
function isNegative(x: number): boolean {
  return x < 0 || Object.is(x, -0);
}

/** The arctangent of a ratio from 0 to 1. Above tan(π/8) it is measured from π/4. */
function unitAtan(ratio: number): number {
  const isSteep = ratio > Math.SQRT2 - 1;
  const r = isSteep ? (ratio - 1) / (ratio + 1) : ratio;
  const z = r * r;
  let series = 0.049768779946159324 + z * (-0.036531572744216916 + z * 0.016285820115365782);
  series = -0.0769187620504483 + z * (0.06661073137387531 + z * (-0.058335701337905735 + z * series));
  series = 0.14285714272503466 + z * (-0.11111110405462356 + z * (0.09090887133436507 + z * series));
  series = 0.3333333333333293 + z * (-0.19999999999876483 + z * series);
  return (isSteep ? HALF_PI / 2 : 0) + (r - r * z * series);
}

/** It reduces `x` to `r`, within ±½ ln 2 of a multiple of ln 2, and then doubles or halves that many times. */
export function exp(x: number): number {
  if (Math.abs(x) > EXP_LIMIT) return x > 0 ? Infinity : 0;
  let doublings = Math.floor(x / Math.LN2 + 0.5);
  const r = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  const z = r * r;
  const tail = 6.613756321437934e-5 + z * (-1.6533902205465252e-6 + z * 4.1381367970572385e-8);
  const c = r - z * (0.16666666666666602 + z * (-0.0027777777777015593 + z * tail));
  let value = 1 + (r + (r * c) / (2 - c));
  for (; doublings > 0; doublings--) value *= 2;
  for (; doublings < 0; doublings++) value /= 2;
  return value;
}

/** The natural logarithm. It halves or doubles `x` until that is within a factor of √2 of 1. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (x < 0) return Number.NaN;
  if (x === Infinity) return x;
  let mantissa = x;
  let exponent = 0;
  for (; mantissa > Math.SQRT2; exponent++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2; exponent--) mantissa *= 2;
  const s = (mantissa - 1) / (mantissa + 1);
  const z = s * s;
  let series = 0.1818357216161805 + z * (0.15313837699209373 + z * 0.14798198605116586);
  series = 0.3999999999940942 + z * (0.2857142874366239 + z * (0.22222198432149784 + z * series));
  return exponent * LN2_HIGH + (2 * s + (s * z * (0.6666666666666735 + z * series) + exponent * LN2_LOW));
}
