// The table's sounds, each made of a few fading sine tones.

/** Its start and length in seconds, its loudness of 1, and the pitch in hertz from which and to which it glides. */
type Tone = [start: number, length: number, loudness: number, from: number, to?: number];

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

const knock = (start: number, loudness: number): Tone[] => [
  [start, 0.07, loudness, 620, 430],
  [start, 0.03, loudness / 2, 1750, 1400],
];
// Overtones that are no multiples of each other ring like metal.
const clink = (start: number, pitch: number): Tone[] => [
  [start, 0.22, 0.04, pitch],
  [start, 0.14, 0.025, pitch * 1.51],
  [start, 0.08, 0.015, pitch * 2.37],
];
const bubble = (pitch: number, nth: number): Tone => [nth * 0.115, 0.12, 0.08, pitch, pitch * 2.3];

export const SOUNDS = {
  cube: [...knock(0, 0.1), ...knock(0.075, 0.035)],
  coins: [...clink(0, 2350), ...clink(0.07, 2790), ...clink(0.16, 2520)],
  cauldron: [260, 390, 300, 470, 340, 280, 520, 410].map(bubble),
  // A phone's speaker gives nothing of the lowest tone, so the stamp has higher ones too.
  seal: [
    [0, 0.24, 0.11, 170, 80],
    [0, 0.13, 0.06, 420, 240],
    [0.2, 0.05, 0.03, 700, 1100],
  ],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

/** Plays it from `at` on the context's clock, and gives the time at which it is over. */
export function playSound(context: BaseAudioContext, sound: Sound, at: number): number {
  const tones: Tone[] = SOUNDS[sound];
  for (const [delay, length, loudness, from, to = from] of tones) {
    const [start, end] = [at + delay, at + delay + length];
    const [tone, volume] = [new OscillatorNode(context), new GainNode(context, { gain: 0 })];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
  return at + Math.max(...tones.map(([delay, length]) => delay + length));
}
