// The text of a file, however it was saved or packed on its way.
import { Gunzip, unzipSync } from "fflate";
import { Problem } from "../shared";

const MOST_MB = 100;
export const MOST_BYTES = MOST_MB * 1_000_000;
// Deflate grows a piece at most a thousandfold, so a bomb is stopped a few MB past the limit.
const PIECE = 8192;

export const tooLarge = () => new Problem("things_too_large", { most: MOST_MB });

function gunzip(bytes: Uint8Array): Blob {
  const pieces: BlobPart[] = [];
  let size = 0;
  const stream = new Gunzip((piece) => {
    size += piece.length;
    if (size > MOST_BYTES) throw tooLarge();
    pieces.push(piece.slice());
  });
  for (let at = 0; at < bytes.length; at += PIECE)
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  return new Blob(pieces);
}

function unzip(bytes: Uint8Array): Blob {
  let found = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      // Folders, and what macOS adds.
      if (/\/$|(^|\/)(\.|__MACOSX)/.test(name)) return false;
      if (++found > 1) throw new Problem("things_archive");
      if (originalSize > MOST_BYTES) throw tooLarge();
      return true;
    },
  });
  return new Blob(Object.values(files) as BlobPart[]);
}

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export async function textOf(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) throw tooLarge();
  let bytes = await bytesOf(file);
  const opens = (...marks: number[]) => marks.every((mark, at) => bytes[at] === mark);
  if (opens(0x50, 0x4b, 3, 4)) bytes = await bytesOf(unzip(bytes));
  if (opens(0x1f, 0x8b)) bytes = await bytesOf(gunzip(bytes));
  if (opens(0xff, 0xfe) || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (opens(0xfe, 0xff) || opens(0)) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}
