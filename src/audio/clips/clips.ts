/** Synthesises every sound and piece of music in assets/. It takes a second or more, so a worker runs it. */
import { INSTRUMENTS } from "../../../assets/music/instruments.ts";
import { PIECES, type PieceName } from "../../../assets/music/pieces.ts";
import { BATTLE } from "../../../assets/sounds/battle.ts";
import { COCKPIT, WARNINGS } from "../../../assets/sounds/cockpit.ts";
import { LOOPS } from "../../../assets/sounds/loops.ts";
import { MACHINE } from "../../../assets/sounds/machine.ts";
import { renderScore } from "../../synth/sequencer.ts";
import { type Recipe, type Samples, synthesise } from "../../synth/synth.ts";

export type EffectName =
  keyof typeof BATTLE | keyof typeof COCKPIT | keyof typeof MACHINE | keyof typeof WARNINGS;
export type LoopName = keyof typeof LOOPS | PieceName;
export type ClipName = EffectName | LoopName;

export interface Clip {
  readonly name: ClipName;
  readonly kind: "effect" | "loop" | "music";
  readonly sampleRate: number;
  readonly channels: readonly Samples[];
}

/** Make them at the rate that they are played at, because resampling would leave a click at a loop's seam. */
export function* makeSounds(sampleRate: number): Generator<Clip> {
  for (const [name, recipe] of Object.entries<Recipe>({
    ...COCKPIT,
    ...WARNINGS,
    ...LOOPS,
    ...MACHINE,
    ...BATTLE,
  })) {
    const kind = recipe.isLoop ? "loop" : "effect";
    yield { name: name as ClipName, kind, sampleRate, channels: [synthesise(recipe, sampleRate)] };
  }
}

export function makePiece(name: PieceName, sampleRate: number): Clip {
  const channels = renderScore(PIECES[name], INSTRUMENTS, sampleRate);
  return { name, kind: "music", sampleRate, channels };
}
