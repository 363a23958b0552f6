// Stored data with a damaged item in a list or record, so that the other items need not go with it.

function filtered(items: object, keep: (alone: object) => boolean): object {
  if (Array.isArray(items)) return items.filter((item) => keep([item]));
  return Object.fromEntries(Object.entries(items).filter((entry) => keep(Object.fromEntries([entry]))));
}

/** The data with only those items that `parse` takes by themselves: its own, or those of these fields. */
export function salvaged(data: object, where: true | readonly string[], parse: (data: object) => unknown) {
  function parses(some: object): boolean {
    try {
      parse(some);
      return true;
    } catch {
      return false;
    }
  }
  if (where === true) return filtered(data, parses);
  const fields = Object.entries(data).filter(([field]) => where.includes(field));
  const sifted = (keep: (field: string, alone: object) => boolean) => ({
    ...data,
    ...Object.fromEntries(
      fields.map(([field, items]) => [field, filtered(items, (one) => keep(field, one))]),
    ),
  });
  const bare = sifted(() => false);
  return sifted((field, alone) => parses({ ...bare, [field]: alone }));
}
