// The official app's game codes, as in alchemy/codes.py. They are repeated here so that the reader works offline.

import { type AlchemicalId, COLORS, type ColorId, type IngredientId } from "../shared";

export interface Trigger {
  color: ColorId;
  big: boolean;
}

export interface Secret {
  solution: Record<IngredientId, AlchemicalId>;
  golem: { ears: Trigger; chest: Trigger } | null;
}

/** The value of each part of a secret, as a code holds it. */
type Digits = Record<string, number>;

const POOL = "++- -++ +-+ --+ +-- -+- +++ ---".split(" ");
const PICKERS = "fern bird_claw mushroom flower mandrake scorpion toad raven_feather".split(" ");
const KEYS = [7, 13, 19, 29, 37, 43, 53, 61];
const TRIGGERS = COLORS.flatMap((color) => [true, false].map((big) => ({ color, big })));
const FOUR_LETTERS = { keyFactor: 613, modulus: 46_137, firstTail: 5 };
const FIVE_LETTERS = { keyFactor: 18_617, modulus: 1_485_172, firstTail: 0 };
const A = "A".charCodeAt(0);

const over = (dividend: number, divisor: number) => Math.floor(dividend / divisor);

/** The code in capitals without stray spaces, or null if this is no code. */
export function cleanCode(typed: string): string | null {
  const code = typed.replace(/\s/g, "");
  return /^[A-Za-z]{4,5}$/.test(code) ? code.toUpperCase() : null;
}

export const hasGolem = (code: string) => code.length === 5;

/** Whether the official web and Android apps are reported to read it differently. */
export const isAmbiguous = (code: string) => hasGolem(code) && code.charAt(3) <= "E";

/** Whether it is of the first scheme, the only one with two independent descriptions. */
export const isFirstScheme = (code: string) => code === "DEMO" || (!hasGolem(code) && code.charAt(3) <= "E");

/** The digits of a code's number, lowest first, with their bases. `late` says which bits of pick 0 come late. */
function places(late: number, golem: boolean): [string, number][] {
  const found: [string, number][] = [];
  for (let stage = 0; stage < 6; stage++) {
    const bit = stage % 3;
    if (((late >> bit) & 1) === over(stage, 3)) {
      if (golem && bit < 2) found.push(bit === 0 ? ["chest", 6] : ["ears", 4]);
      found.push([`bit${bit}`, 2]);
    }
    found.push([`pick${stage + 1}`, 7 - stage]);
  }
  return found;
}

function solutionOf(picks: number[]): Secret["solution"] {
  const pool = [...POOL];
  const pairs = PICKERS.map((ingredient, n) => [ingredient, ...pool.splice(picks[n] ?? 0, 1)]);
  return Object.fromEntries(pairs);
}

export function readCode(code: string): Secret {
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = [...code].map((letter) => letter.charCodeAt(0) - A);
  if (isFirstScheme(code)) {
    const picks = [a % 8, b % 7, c % 6, d % 5, over(c, 6) % 4, over(b, 7) % 3, over(a, 8) % 2];
    return { solution: solutionOf(picks), golem: null };
  }
  const { keyFactor, modulus, firstTail } = hasGolem(code) ? FIVE_LETTERS : FOUR_LETTERS;
  const late = (a % 2) + 2 * (b % 2) + 4 * (c % 2);
  const written = over(a, 2) + 13 * over(b, 2) + 169 * over(c, 2) + 2197 * (d + 26 * e - firstTail);
  let number = (written - keyFactor * (KEYS[late] ?? 0) + modulus) % modulus;
  const digits: Digits = {};
  for (const [name, base] of places(late, hasGolem(code))) {
    digits[name] = number % base;
    number = over(number, base);
  }
  const { bit0 = 0, bit1 = 0, bit2 = 0 } = digits;
  const picks = [1, 2, 3, 4, 5, 6].map((n) => digits[`pick${n}`] ?? 0);
  const chest = TRIGGERS[digits.chest ?? -1];
  const ears = TRIGGERS.filter(({ color }) => color !== chest?.color)[digits.ears ?? -1];
  return {
    solution: solutionOf([bit0 + 2 * bit1 + 4 * bit2, ...picks]),
    golem: chest && ears ? { ears, chest } : null,
  };
}

/** Every code that may be issued for the secret with these digits. */
function codesFor(digits: Digits, golem: boolean): string[] {
  const { keyFactor, modulus, firstTail } = golem ? FIVE_LETTERS : FOUR_LETTERS;
  const codes: string[] = [];
  KEYS.forEach((key, late) => {
    let [least, span] = [0, 1];
    for (const [name, base] of places(late, golem)) {
      least += (digits[name] ?? 0) * span;
      span *= base;
    }
    for (let number = least; number < modulus; number += span) {
      const written = (number + keyFactor * key) % modulus;
      const head = [0, 1, 2].map((place) => (over(written, 13 ** place) % 13) * 2 + ((late >> place) & 1));
      const tail = over(written, 2197);
      const letters = [...head, ...(golem ? [tail % 26, over(tail, 26)] : [tail + firstTail])];
      codes.push(String.fromCharCode(...letters.map((letter) => A + letter)));
    }
  });
  return codes.filter((code) => code !== "DEMO" && !isAmbiguous(code));
}

function randomBelow(limit: number): number {
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The uneven end of the range would favor small numbers.
  return drawn < 2 ** 32 - (2 ** 32 % limit) ? drawn % limit : randomBelow(limit);
}

/** A code for a uniformly drawn secret. Random letters would favor some solutions. */
export function newCode(golem: boolean, below = randomBelow): string {
  const digits = Object.fromEntries(places(0, golem).map(([name, base]) => [name, below(base)]));
  const codes = codesFor(digits, golem);
  return codes[below(codes.length)] ?? newCode(golem, below);
}
