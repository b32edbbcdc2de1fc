/** The hour and the weather of a flight. */
export const HOURS = ["dawn", "day", "dusk", "night"] as const;
export const WEATHERS = ["clear", "rain", "snow"] as const;

export interface Conditions {
  readonly hour: (typeof HOURS)[number];
  readonly weather: (typeof WEATHERS)[number];
}
