import { defineStore, merge, Segmented, t, useStore } from "../../shared";

// How long each move stays on show, against the usual.
const SLOWNESS: Record<string, number> = { slow: 1.7, usual: 1, fast: 0.45, instant: 0 };
export const pace = defineStore<string>({ key: "pace", version: 1, initial: "usual", merge: merge.setting });

export function useSlowness(): number {
  return SLOWNESS[useStore(pace)] ?? 1;
}

export function PaceSetting() {
  return (
    <Segmented
      label={t("table-pace")}
      options={Object.keys(SLOWNESS).map((value) => ({ value, label: t(`table-pace-${value}`) }))}
      value={useStore(pace)}
      onChange={pace.write}
    />
  );
}
