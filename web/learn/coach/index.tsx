export function Coach(_: { table: unknown; view: unknown }) {
  return null;
}

export function CoachSwitch(_: { table: unknown }) {
  return null;
}

export async function vet(_table: unknown, _moves: string[]): Promise<boolean> {
  return true;
}
