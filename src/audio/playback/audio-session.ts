/** Tells an iPhone what kind of sound the game makes. By default Web Audio is ambient, which the silent switch mutes. */

/** The Audio Session API, which only Safari has. */
interface SessionSource {
  readonly audioSession?: { type: "ambient" | "playback" };
}

/** Playback is heard whatever the switch says, but stops other apps' music, so a muted game does not ask for it. */
export function setAudioSession({ isMuted }: { readonly isMuted: boolean }): void {
  const { audioSession } = navigator as SessionSource;
  if (audioSession) audioSession.type = isMuted ? "ambient" : "playback";
}
