/** Plays the music and the effects for each screen, at the volumes in the settings. */

import { centred } from "../../audio/flight/cues.ts";
import { FlightCues } from "../../audio/flight/flight-cues.ts";
import { loopsOf } from "../../audio/flight/loops.ts";
import { MusicSelector } from "../../audio/flight/music-selector.ts";
import { setAudioSession } from "../../audio/playback/audio-session.ts";
import { type Cue, Mixer, RANK, type Tone } from "../../audio/playback/mixer.ts";
import { WebAudioOutput } from "../../audio/playback/web-audio-output.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import type { emitMenuEvent } from "../../ui/controls.ts";
import type { FlightView } from "../flight/flight-view.ts";
import type { Screens } from "../screens/screens.ts";

/** The user gestures that unlock audio. On a touch screen only the release counts. */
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
  private readonly output = new WebAudioOutput();
  private readonly mixer = new Mixer(this.output);
  private readonly musicSelector = new MusicSelector();
  private flightCues: FlightCues | null = null;
  private wasSilenced = false;

  constructor(
    private readonly screens: Screens,
    private readonly settings: SettingsStore,
  ) {
    setAudioSession(settings.current);
    settings.watch(() => setAudioSession(settings.current));
    for (const type of GESTURES) window.addEventListener(type, () => this.output.unlock(), { capture: true });
    document.addEventListener("menu", (event) => {
      // Some browsers count a gamepad's button as a gesture, and it sends no event of its own.
      if (navigator.userActivation?.isActive) this.output.unlock();
      this.play(centred((event as CustomEvent<Parameters<typeof emitMenuEvent>[0]>).detail));
    });
  }

  /** Call after each step of the drawn world. */
  step(): void {
    const view = this.heardView;
    if (!view) return;
    const { world, watched: seat } = view;
    if (this.flightCues?.seat !== seat) this.flightCues = new FlightCues(world, seat);
    const cues = this.flightCues.listen();
    if (this.isSilenced) return;
    // News and warnings are known by their pitch, so they keep it.
    for (const cue of cues) this.play(cue.rank < RANK.news ? this.slowed(cue) : cue);
  }

  /** Call for each frame, and when the player leaves, since a hidden tab gets no frames. */
  follow(): void {
    const { isSilenced, heardView: view } = this;
    // Silenced only once, so that the pause menu's own sounds still play.
    if (isSilenced && !this.wasSilenced) this.mixer.silence();
    this.wasSilenced = isSilenced;
    if (isSilenced) return;
    const { effectsVolume, musicVolume } = this.settings.current;
    const loops = view
      ? loopsOf(view.world, view.watched).map((loop) => scaled(this.slowed(loop), effectsVolume))
      : [];
    const music = view ? this.musicSelector.inFlight(view.world, view.watched) : this.musicSelector.inMenus();
    this.mixer.hold([scaled(music, musicVolume), ...loops]);
  }

  /** The flight or replay that is heard. The tour behind the menus is silent. */
  private get heardView(): FlightView | null {
    const { name, flightView } = this.screens;
    return flightView && (name === "flight" || name === "replay") ? flightView : null;
  }

  private get isOff(): boolean {
    return document.hidden || this.settings.current.isMuted;
  }

  private get isSilenced(): boolean {
    const { isPaused, name, speed } = this.screens;
    return this.isOff || isPaused || (name === "replay" && speed !== 1);
  }

  private slowed<Sound extends Tone>(sound: Sound): Sound {
    return { ...sound, rate: sound.rate * this.worldSpeed ** SLOWED_PITCH_POWER };
  }

  private play(cue: Cue): void {
    if (!this.isOff) this.mixer.play(scaled(cue, this.settings.current.effectsVolume));
  }
}
