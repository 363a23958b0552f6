import chestArmor from "virtual:icon/chest-armor";
import golemHead from "virtual:icon/golem-head";
import humanEar from "virtual:icon/human-ear";
import { Icon } from "../ui/Glyph";

/** The parts that react: `ears`, `chest` or `both`. Any other answer is the golem unmoved. */
export function GolemReaction({ answer, size }: { answer: string; size: number }) {
  if (!["ears", "chest", "both"].includes(answer)) return <Icon path={golemHead} size={size} />;
  return (
    <>
      {answer !== "chest" && <Icon path={humanEar} size={answer === "both" ? size * 0.6 : size} />}
      {answer !== "ears" && <Icon path={chestArmor} size={answer === "both" ? size * 0.6 : size} />}
    </>
  );
}
