/** Every setting on one page. Each is saved and applied as it changes. */

import { CHOICES, type Choices } from "../../storage/settings.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { button, type Chooser, chooser } from "../controls.ts";
import { fill, h, withAttributes } from "../dom.ts";
import { indicatorSample } from "../indicator-sample.ts";
import type { Page } from "../page.ts";
import { savedRemark, sheet, shortcut } from "../parts.ts";

type Row = readonly [name: keyof Choices, label: string, remark: string, nameOf?: (value: unknown) => string];

const percent = (share: unknown): string => `${Math.round(Number(share) * 100)}%`;

// biome-ignore format: a table
const COLUMNS: Readonly<Record<string, readonly Row[]>> = {
  "Sound and flight": [
    ["effectsVolume", "Effects", "The rotor, the weapons and the warnings.", percent],
    ["musicVolume", "Music", "The title theme and the combat loop.", percent],
    ["isMuted", "Mute", "Every sound that informs can also be seen."],
    ["difficulty", "Difficulty", "How fast and how well the enemy shoots. It applies from the next flight."],
    ["flightAssist", "Assist", "Climbs every wall and aims the gun. Auto is on at Easy and by touch."],
    ["gameSpeed", "Game speed", "Slows or quickens everything, the clock included.", percent],
    ["turnSensitivity", "Turning", "How fast the helicopter turns.", percent],
    ["isStickInverted", "Invert stick", "Pull back to fly forward."],
    ["hasAutomaticDecoys", "Auto decoys", "A flare or chaff goes by itself as a missile closes."],
    ["motion", "Motion", "Reduced: no shake, bank, flash or freeze. System follows your device."],
  ],
  Picture: [
    ["view", "View", "From the cockpit, or from behind."],
    ["detail", "Detail", "A finer landscape, for more work. The instruments stay as they are."],
    ["fieldOfViewDegrees", "Field of view", "In degrees, from top to bottom."],
    ["isFrameExact", "1992 frame", "Exactly 320 x 200, whatever the shape of the window."],
    ["hasScanLines", "Scan lines", "A dark line under each row, as on a tube."],
    ["wantsFullScreen", "Full screen", "Some browsers allow it only after a key or a click."],
    ["hudColours", "HUD colour", "Shapes say all that the colours do.", (set) => (set === "colourBlind" ? "colour blind" : String(set))],
    ["instruments", "Instruments", "Calm shows only what a decision needs. Full adds tapes and ladders."],
    ["indicators", "Indicators", "A halo is an arc: the flatter, the farther its target."],
  ],
};

/** An iPhone has no full screen, and nor has a frame that was not given it. */
function isOffered([name]: Row): boolean {
  return name !== "wantsFullScreen" || document.fullscreenEnabled;
}

function plainName(value: unknown): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

export interface SettingsActions {
  openControls(): void;
  /** What a detail really gives, which depends on the window. */
  rowsAt(detail: number): number;
  back(): void;
}

export function settingsPage(settings: SettingsStore, { openControls, rowsAt, back }: SettingsActions): Page {
  const remarks = h("span");
  const saved = h("span");
  const sample = h("div.sample");
  const choosers: Chooser[] = [];

  function row([name, label, remark, nameOf = plainName]: Row): HTMLElement {
    const values: readonly unknown[] = CHOICES[name];
    const made = chooser(label, {
      values,
      get: () => settings.current[name],
      set: (value) => settings.set({ [name]: value }),
      nameOf: name === "detail" ? (detail) => `${rowsAt(Number(detail))} rows` : nameOf,
      stopsAtEnds: typeof values[0] === "number",
      turnsOnConfirm: true,
    });
    choosers.push(made);
    made.root.addEventListener("focus", () => fill(remarks, remark));
    return withAttributes(made.root, { "aria-description": remark });
  }

  const [left, right] = Object.entries(COLUMNS).map(([heading, rows]) =>
    withAttributes(h("div.fine.rows", ...rows.filter(isOffered).map(row)), {
      role: "group",
      "aria-label": heading,
    }),
  );
  right.append(sample);
  const root = sheet(
    "Settings",
    saved,
    [left, right, h("p.fine.aside.remark", remarks)],
    [button("Controls", openControls), button("Back", back, shortcut("pause"))],
    "settings",
  );
  return {
    root,
    first: choosers[0].root,
    refresh() {
      fill(saved, savedRemark(settings));
      for (const made of choosers) made.refresh();
      fill(sample, indicatorSample(settings.current.indicators));
    },
  };
}
