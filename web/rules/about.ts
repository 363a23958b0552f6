// What things do, in words, with the engine's own figures filled in.
import { signed, t } from "../shared";
import { figures } from "./figures";

/** `about("space-sell")`, `about("artifact-periscope")`, `about("grant")`. */
export function about(topic: string): string {
  const { numbers, artifacts } = figures();
  return t(`about-${topic}`, { ...numbers, ...artifacts[topic.replace("artifact-", "")]?.amounts });
}

export function aboutSeal(kind: string | null): string {
  if (!kind) return about("seal-hidden");
  const { star_points, numbers } = figures();
  const [points, wrong] = [star_points[kind], signed(numbers.wrong_seal_points ?? 0)];
  return points
    ? t("about-seal-star", { points: signed(points), wrong })
    : t("about-seal-hedge", { color: kind, wrong });
}

export function aboutZone(name: string): string {
  const zone = figures().zones.find((each) => each.name === name);
  if (!zone) return "";
  return t(`about-zone-${name}`, {
    ...zone,
    price: Math.abs(zone.price),
    extra_loss: Math.abs(zone.extra_loss),
  });
}
