let audio: AudioContext | undefined;

/** The page's one audio context. Browsers let it sound only once this has been called during a tap. */
export function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  // Firefox refuses if the page is left before the speakers wake.
  audio.resume().catch(() => {});
  return audio;
}

/** The context, if a sound would be heard now. A sleeping one would save sounds up, and play them all at once. */
export function wakefulAudio(): AudioContext | undefined {
  return audio?.state === "running" ? audio : undefined;
}
