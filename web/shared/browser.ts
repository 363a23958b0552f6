// Things that must also work outside a secure context, where the browser withholds its easy ways.

export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function download(fileName: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Joins the class names that apply. */
export function classes(...names: unknown[]): string {
  return names.filter((name) => name && typeof name === "string").join(" ");
}

/** The size of a drawing, in pixels that grow with the game screen. CSS may override it. */
export function sized(width: number, height: number) {
  return { width, height, style: { "--drawn-width": width, "--drawn-height": height } };
}
