/** Where announcements go. A modal dialog silences the page behind it, so each has its own. */
export function LiveRegion() {
  return <div class="visually-hidden" aria-live="polite" data-announcer />;
}

/** Has a screen reader say something. */
export function announce(text: string): void {
  const inDialogs = document.querySelectorAll("dialog[open] > [data-announcer]");
  const region = inDialogs[inDialogs.length - 1] ?? document.querySelector("[data-announcer]");
  const line = document.createElement("p");
  line.textContent = text;
  region?.append(line);
  // Removed soon, since a private line must not linger on a shared device.
  setTimeout(() => line.remove(), 3000);
}
