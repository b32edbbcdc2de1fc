/** What is heard on each screen, and how loudly the settings allow. */

import { centred } from "../../audio/flight/cues.ts";
import { FlightCues } from "../../audio/flight/flight-cues.ts";
import { loopsOf } from "../../audio/flight/loops.ts";
import { MusicSelector } from "../../audio/flight/music-selector.ts";
import { HowlerOutput } from "../../audio/playback/howler-output.ts";
import { type Cue, Mixer, RANK, type Tone } from "../../audio/playback/mixer.ts";
import type { World } from "../../game/state/world.ts";
import type { announce } from "../../ui/controls.ts";
import type { Flow } from "../screens/screens.ts";

/** A browser lets sound start on one of these. For a finger it is the lifting that counts. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend"] as const;
/** The ear hears a volume setting's steps as even when the gain follows about this power of it. */
const LOUDNESS_POWER = 1.6;

/** In slow motion the pitch follows this power of the speed: half an octave down at a quarter. */
const SLOWED_PITCH_POWER = 0.25;

function scaled<Sound extends Tone>(sound: Sound, setting: number): Sound {
  return { ...sound, volume: sound.volume * setting ** LOUDNESS_POWER };
}

export class Soundtrack {
  /** The share of full speed that slow motion leaves. */
  worldSpeed = 1;
  private readonly output = new HowlerOutput();
  private readonly mixer = new Mixer(this.output);
  private readonly musicSelector = new MusicSelector();
  private flightCues: FlightCues | null = null;
  private wasHushed = false;

  constructor(private readonly flow: Flow) {
    for (const type of GESTURES) window.addEventListener(type, () => this.output.unlock(), { capture: true });
    document.addEventListener("menu", (event) => {
      // Some browsers count a gamepad's button as a gesture, and it sends no event of its own.
      if (navigator.userActivation?.isActive) this.output.unlock();
      this.play(centred((event as CustomEvent<Parameters<typeof announce>[0]>).detail));
    });
  }

  /** Call after each step of the world on show. */
  step(): void {
    const { world } = this;
    if (!world) return;
    if (this.flightCues?.world !== world) this.flightCues = new FlightCues(world, world.seats[0]);
    const cues = this.flightCues.listen();
    if (this.isHushed) return;
    // News and warnings are known by their pitch, so they keep it.
    for (const cue of cues) this.play(cue.rank < RANK.news ? this.slowed(cue) : cue);
  }

  /** Call for each frame, and when the player leaves, since a hidden tab gets no frames. */
  follow(): void {
    const { isHushed, world } = this;
    // Only on the way in, so that the pause menu can still answer a key.
    if (isHushed && !this.wasHushed) this.mixer.silence();
    this.wasHushed = isHushed;
    if (isHushed) return;
    const { effectsVolume, musicVolume } = this.flow.settings.current;
    const loops = world
      ? loopsOf(world, world.seats[0]).map((loop) => scaled(this.slowed(loop), effectsVolume))
      : [];
    const music = world ? this.musicSelector.inFlight(world, world.seats[0]) : this.musicSelector.inMenus();
    this.mixer.hold([scaled(music, musicVolume), ...loops]);
  }

  /** The world that the player is in. The one behind the menus is only scenery. */
  private get world(): World | null {
    const { screen, flightView } = this.flow;
    return flightView && (screen === "flight" || screen === "replay") ? flightView.world : null;
  }

  private get isOff(): boolean {
    return document.hidden || this.flow.settings.current.isMuted;
  }

  private get isHushed(): boolean {
    const { isPaused, screen, speed } = this.flow;
    return this.isOff || isPaused || (screen === "replay" && speed !== 1);
  }

  private slowed<Sound extends Tone>(sound: Sound): Sound {
    return { ...sound, rate: sound.rate * this.worldSpeed ** SLOWED_PITCH_POWER };
  }

  private play(cue: Cue): void {
    if (!this.isOff) this.mixer.play(scaled(cue, this.flow.settings.current.effectsVolume));
  }
}
