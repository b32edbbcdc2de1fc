/** The hour and the weather of a flight. */
export interface Conditions {
  readonly hour: "day" | "dusk" | "night" | "dawn";
  readonly weather: "clear" | "rain" | "snow";
}
