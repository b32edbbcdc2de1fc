/** Plays the game through howler. Until the browser allows sound, and where there is none, every call does nothing. */
import toWav from "audiobuffer-to-wav";
import { Howl, Howler } from "howler";
import { SOUNDS, type SoundName } from "../../assets/sounds.ts";
import { playerOf, type World } from "../game/world.ts";
import { ease } from "../math/scalar.ts";
import { cueFor, warningTicks } from "./cues.ts";
import { type Recipe, synthesise } from "./synth.ts";

const MASTER_VOLUME = 0.7;
const EFFECT_SAMPLE_RATE = 22050;
const ROTOR = { idleRate: 0.92, ratePerLoad: 0.3, lagSteps: 20 } as const;
/** Repeated sounds vary in pitch by this much, or a burst would buzz. */
const PITCH_VARIETY = 0.12;
/** howler gives a voice its panner up front only if this is not zero; adding one later restarts it with a click. */
const NEARLY_CENTRE = 1e-3;

function load(recipe: Recipe, sampleRate: number): Howl {
  const samples = synthesise(recipe, sampleRate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const src = URL.createObjectURL(new Blob([toWav(buffer)]));
  const howl = new Howl({ src, format: ["wav"], loop: recipe.isLoop });
  howl.stereo(NEARLY_CENTRE);
  return howl;
}

export class Speakers {
  private readonly howls = new Map<SoundName, Howl>();
  private stepsSinceWarning = 0;
  private rotorVoice: number | null = null;
  private rotorRate: number = ROTOR.idleRate;

  /** Call from a key press: only then may a page make sound. */
  unlock(): void {
    if (this.howls.size > 0 || !Howler.usingWebAudio) return;
    Howler.autoSuspend = false;
    const recipes = Object.entries(SOUNDS) as [SoundName, Recipe][];
    // Loops come last: the first Howl may replace the context, and they click unless made at its rate.
    for (const [name, recipe] of recipes)
      if (!recipe.isLoop) this.howls.set(name, load(recipe, EFFECT_SAMPLE_RATE));
    for (const [name, recipe] of recipes)
      if (recipe.isLoop) this.howls.set(name, load(recipe, Howler.ctx.sampleRate));
    Howler.volume(MASTER_VOLUME);
  }

  /** Call after each step of a world that is being flown. */
  step(world: World): void {
    const player = playerOf(world);
    for (const event of world.events) {
      const cue = cueFor(event, player);
      const howl = cue && this.ready(cue.sound);
      if (!cue || !howl) continue;
      const voice = howl.play();
      howl.volume(cue.volume, voice).stereo(cue.pan, voice);
      if ("position" in event) howl.rate(1 + (Math.random() - 0.5) * PITCH_VARIETY, voice);
    }

    if (++this.stepsSinceWarning > warningTicks(world, player)) {
      this.stepsSinceWarning = 0;
      this.ready("warning")?.play();
    }

    const rotor = this.ready("rotor");
    if (!rotor || !player.flight) return;
    if (player.wreck) {
      rotor.stop();
      this.rotorVoice = null;
      return;
    }
    this.rotorVoice ??= rotor.play();
    this.rotorRate = ease(
      this.rotorRate,
      ROTOR.idleRate + ROTOR.ratePerLoad * player.flight.load,
      ROTOR.lagSteps,
      1,
    );
    rotor.rate(this.rotorRate, this.rotorVoice);
  }

  silence(): void {
    for (const howl of this.howls.values()) if (howl.state() === "loaded") howl.stop();
    this.rotorVoice = null;
  }

  /** howler queues calls that it cannot serve yet and then plays them all at once, so they must not be made. */
  private ready(name: SoundName): Howl | null {
    const howl = this.howls.get(name);
    return howl?.state() === "loaded" && Howler.ctx.state === "running" ? howl : null;
  }
}
