// The file that carries all that a browser holds to another.
import { addCounts, type Counts, merge, Problem, siteUrl } from "../shared";
import { PARTS, type Part } from "./parts";
import { isSite } from "./seats";
import { MOST_BYTES, textOf, tooLarge } from "./text";

const FORMAT = "alchemists-things";
const VERSION = 1;

interface Things {
  format: string;
  version: number;
  site: string;
  /** By name. */
  parts: Record<string, { checksum: string; data: unknown }>;
}

export interface Arrival {
  site: string;
  changed: boolean;
  /** How many more there are of each kind. */
  added: Counts;
  /** The names of what the file holds and this page does not know. */
  unknown: string[];
}

export async function countThings(parts = PARTS): Promise<Counts> {
  return addCounts(await Promise.all(parts.map((part) => part.count())));
}

/** In plain ASCII, which no editor or mail program spoils by guessing its encoding. */
export async function packThings(parts = PARTS): Promise<string> {
  const things: Things = { format: FORMAT, version: VERSION, site: siteUrl(), parts: {} };
  for (const part of parts) {
    const data = await part.pack();
    things.parts[part.name] = { checksum: merge.fingerprint(data), data };
  }
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(things).replace(/[^ -~]/g, escaped);
  if (text.length > MOST_BYTES) throw tooLarge();
  return text;
}

function readThings(text: string): Things {
  if (!text.trim()) throw new Problem("things_empty");
  if (!text.includes(`"${FORMAT}"`)) throw new Problem("things_foreign");
  // A message may have put words around it.
  const things: Things = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  if (things.format !== FORMAT) throw new Problem("things_foreign");
  if (things.version > VERSION) throw new Problem("things_newer");
  if (things.version !== VERSION || !isSite(things.site)) throw new TypeError("bad head");
  return things;
}

async function checked(file: Blob, parts: Part[]) {
  try {
    const things = readThings(await textOf(file));
    const unknown: string[] = [];
    for (const [name, { checksum, data }] of Object.entries(things.parts)) {
      const part = parts.find((each) => each.name === name);
      unknown.push(...(part ? await part.check(data) : [name]));
      if (part && checksum !== merge.fingerprint(data)) throw new TypeError("bad checksum");
    }
    return { things, unknown };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("things_damaged");
  }
}

/** Adds a file's things to this browser's. A file that is refused changes nothing. */
export async function takeThings(file: Blob, parts = PARTS): Promise<Arrival> {
  const { things, unknown } = await checked(file, parts);
  const before = await countThings(parts);
  let changed = false;
  for (const part of parts) {
    const packed = things.parts[part.name];
    if (packed && (await part.merge(packed.data, things.site))) changed = true;
  }
  const after = Object.entries(await countThings(parts));
  const added = addCounts(
    after.map(([kind, count]) => ({ [kind]: Math.max(0, count - (before[kind] ?? 0)) })),
  );
  return { site: things.site, changed, added, unknown };
}
