import { useLayoutEffect, useRef } from "preact/hooks";
import { ErrorNotice } from "../../shared";

/** Why a photo would not do. On a low screen the viewfinder leaves no room for it, so it scrolls into sight. */
export function Refusal({ error }: { error: unknown }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [error]);
  if (!error) return null;
  return (
    <div ref={box}>
      <ErrorNotice error={error} />
    </div>
  );
}
