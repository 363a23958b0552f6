import { useState } from "preact/hooks";
import { api } from "../../api";
import { Aspect, COLORS, capital, classes, Dialog, GolemReaction, name, t } from "../../shared";
import { Chance, spokenChance } from "../sheet/Chance";
import { verdict } from "../sheet/Grid";
import { Reasons } from "../sheet/Reasons";
import type { ExpansionHelp } from "./useExpansion";

const PARTS = ["ears", "chest"] as const;
const TRIGGERS = COLORS.flatMap((color) =>
  ["big", "small"].map((size) => ({ color, size, id: `${size} ${color}` })),
);

interface Asked {
  part: (typeof PARTS)[number];
  trigger: (typeof TRIGGERS)[number];
  sure: boolean;
}

const spoken = (part: string, { color, size }: Asked["trigger"]) =>
  capital(t("golem-trigger-cell", { part, trigger: `${size}_${color}` }));

/** A row for the ears and one for the chest, with a cell per size and color. */
export function Triggers(props: { help: ExpansionHelp; notes: string; isWeighted?: boolean }) {
  const { help, notes, isWeighted } = props;
  const [asked, setAsked] = useState<Asked | null>(null);

  function cell(part: Asked["part"], trigger: Asked["trigger"]) {
    const deduced = verdict(help.candidates?.triggers[part], trigger.id);
    const assumed = deduced !== verdict(help.without_assumptions?.triggers[part], trigger.id);
    const chance = deduced ? undefined : help.odds?.golem[part][trigger.id];
    const label = [
      spoken(part, trigger),
      deduced && t(`notebook-cell-${deduced}`, { assumed }),
      chance && spokenChance(chance, isWeighted),
    ];
    const said = label.filter(Boolean).join(". ");
    const looks = {
      class: classes("nb-cell", assumed && "nb-cell-assumed"),
      "data-trigger": `${part} ${trigger.id}`,
      "data-deduced": deduced ?? undefined,
      children: (
        <>
          <Aspect id={trigger.color} big={trigger.size === "big"} silent />
          {chance && <Chance of={chance} isWeighted={isWeighted} />}
        </>
      ),
    };
    if (!deduced) return <span key={trigger.id} role="img" aria-label={said} {...looks} />;
    return (
      <button
        key={trigger.id}
        type="button"
        aria-label={said}
        onClick={() => setAsked({ part, trigger, sure: deduced === "sure" })}
        {...looks}
      />
    );
  }

  function why({ part, trigger, sure }: Asked, signal: AbortSignal) {
    const query = sure ? { part } : { part, trigger: trigger.id };
    return api.post("/api/notebook/why/trigger", { query, body: new Blob([notes]), signal });
  }

  return (
    <section>
      <h2 class="field-label">{t("golem-triggers")}</h2>
      <p class="hint">{t("golem-triggers-hint")}</p>
      {PARTS.map((part) => (
        <div key={part} class={classes("nb-triggers", help.odds && "nb-grid-odds")}>
          <span class="nb-part">
            <GolemReaction answer={part} size={22} />
            {capital(name("part", part))}
          </span>
          {TRIGGERS.map((trigger) => cell(part, trigger))}
        </div>
      ))}
      {asked && (
        <Dialog
          title={t(asked.sure ? "notebook-why-sure" : "notebook-why-out")}
          onClose={() => setAsked(null)}
        >
          <p class="nb-claim" aria-hidden="true">
            <GolemReaction answer={asked.part} size={44} />
            {asked.sure ? "=" : "≠"}
            <Aspect id={asked.trigger.color} big={asked.trigger.size === "big"} size={56} silent />
          </p>
          <p class="hint nb-caption">{spoken(asked.part, asked.trigger)}</p>
          <Reasons question={[asked, notes]} ask={(signal) => why(asked, signal)} />
        </Dialog>
      )}
    </section>
  );
}
