import { Problem } from "../../shared";

export const FRAME_SIDE = 1280;
const MOST_MEGABYTES = 32;
// A JPEG up to this size is soon sent, and costs the server little.
const SMALL_BYTES = 2 ** 20;

/** A photo as the server takes it: shrunk here if this browser can read it, and else as it is. */
export async function upload(photo: Blob): Promise<Blob> {
  const small = photo.type === "image/jpeg" && photo.size <= SMALL_BYTES;
  const sent = small ? photo : ((await shrunk(photo)) ?? photo);
  // The server would refuse it too, but only after a long upload.
  if (sent.size > MOST_MEGABYTES * 2 ** 20) throw new Problem("photo_too_big", { most: MOST_MEGABYTES });
  return sent.slice(0, sent.size, "application/octet-stream");
}

async function shrunk(photo: Blob): Promise<Blob | null> {
  const image = new Image();
  const address = URL.createObjectURL(photo);
  try {
    // Not by decode(), which Chromium refuses for very large pictures that it can still draw.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
      image.src = address;
    });
    return await jpegOf(image, image.naturalWidth, image.naturalHeight);
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** A small upright copy, or null if the browser drew nothing, as one that is short of memory does. */
export async function jpegOf(source: CanvasImageSource, width: number, height: number): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  const scale = Math.min(1, FRAME_SIDE / Math.max(width, height));
  canvas.width = width * scale;
  canvas.height = height * scale;
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  if (!pen.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3]) return null;
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.88));
}
