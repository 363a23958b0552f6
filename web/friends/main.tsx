import { useState } from "preact/hooks";
import { BotField, NameField, PublisherField, ReachNotice, useOptions, VariantField } from "../lobby";
import { changeHabits, type GrantTile, myGrants, startTable } from "../session";
import {
  Button,
  duration,
  ErrorNotice,
  isPocket,
  mount,
  Notice,
  Select,
  Shell,
  Switch,
  t,
  useAction,
  useStore,
} from "../shared";
import { useWhereabouts } from "../site";
import { DAY, unsavedTiles, unsentForm, useForm } from "./form";
import { GrantEditor, GrantTiles } from "./GrantEditor";
import { FRIEND, newSeat, SeatEditor, seatRequest } from "./SeatEditor";
import "./friends.css";

const [FEWEST_SEATS, MOST_SEATS] = [2, 4];
const PATIENCES = [120, 600, 3600, DAY, 3 * DAY, 7 * DAY];

function Grants({ standIns }: { standIns: readonly GrantTile[] }) {
  const own = useStore(myGrants);
  const unsaved = useStore(unsavedTiles);
  const [editing, setEditing] = useState(false);
  return (
    <div class="field friends-grants">
      <h3>{t("friends-grants")}</h3>
      <p class="hint">{t(own ? "friends-grants-own" : "friends-grants-stand-in")}</p>
      <div class="row">
        <GrantTiles tiles={own ?? standIns} />
        <Button glyph="edit" onClick={() => setEditing(true)}>
          {t("friends-grants-edit")}
        </Button>
      </div>
      {unsaved && !editing && (
        <Notice>
          <div class="friends-offer">
            <p>{t("friends-grants-unsaved")}</p>
            <Button onClick={() => unsavedTiles.write(null)}>{t("friends-grants-discard")}</Button>
          </div>
        </Notice>
      )}
      {editing && <GrantEditor standIns={standIns} onClose={() => setEditing(false)} />}
    </div>
  );
}

function NewTablePage() {
  const [{ seats, variant, first, patience, publisher, hints, title, standin }, change] = useForm();
  const options = useOptions();
  const site = useWhereabouts().value;
  const { run, busy, error } = useAction();
  // What was left half done must not hide.
  const [unfolded] = useState(
    publisher || hints || standin !== null || first !== "random" || unsavedTiles.read() !== null,
  );
  const inviting = seats.some((seat) => seat.kind === "open");
  // Alone against bots, hints are always there.
  const inCompany = seats.filter((seat) => seat.kind !== "bot").length > 1;

  function remove(number: number) {
    const stays = first === "random" || first < number;
    change({
      seats: seats.toSpliced(number, 1),
      first: stays ? first : first === number ? "random" : first - 1,
    });
  }

  function submit(event: Event) {
    event.preventDefault();
    const own = seats.find((seat) => seat.kind === "here");
    if (own) changeHabits({ name: own.name.trim() });
    run(() =>
      startTable({
        variant,
        first,
        seats: seats.map(seatRequest),
        patience: inviting ? patience : null,
        hints: inCompany && hints,
        standin: inviting && patience !== null ? standin : null,
        title: title.trim() || null,
        promos: publisher ? ["publisher"] : [],
      }).then(() => unsentForm.write(null)),
    );
  }

  return (
    <Shell title={t("shell-page-friends")} section="friends">
      <header class="page-heading">
        <h1>{t("shell-page-friends")}</h1>
        <p>{t("friends-new-about")}</p>
      </header>
      <form class="friends-form" onSubmit={submit}>
        <div class="friends-columns">
          {seats.map((seat, number) => (
            <SeatEditor
              key={number}
              number={number}
              seat={seat}
              offered={options.value}
              onChange={(next) => change({ seats: seats.with(number, next) })}
              onRemove={seats.length > FEWEST_SEATS ? () => remove(number) : undefined}
            />
          ))}
        </div>
        {seats.length < MOST_SEATS && (
          <Button
            glyph="plus"
            class="friends-add-seat"
            onClick={() => change({ seats: [...seats, newSeat(FRIEND)] })}
          >
            {t("friends-add-seat")}
          </Button>
        )}
        <section class="panel stack">
          <NameField
            optional
            own={false}
            label={t("friends-title")}
            value={title}
            onChange={(title) => change({ title })}
          />
          <VariantField value={variant} onChange={(variant) => change({ variant })} />
          <details open={unfolded}>
            <summary>{t("friends-more-options")}</summary>
            <div class="friends-columns">
              <Select<number | "random">
                label={t("friends-first")}
                options={[
                  { value: "random", label: t("friends-first-random") },
                  ...seats.map((_, value) => ({
                    value,
                    label: t("friends-seat-number", { number: value + 1 }),
                  })),
                ]}
                value={first}
                onChange={(first) => change({ first })}
              />
              {inviting && (
                <Select
                  label={t("friends-patience")}
                  hint={patience === null || standin ? undefined : t("friends-patience-hint")}
                  options={[
                    ...PATIENCES.map((value) => ({ value, label: duration(value) })),
                    { value: null, label: t("friends-patience-endless") },
                  ]}
                  value={patience}
                  onChange={(patience) => change({ patience })}
                />
              )}
              {inviting && patience !== null && (
                <div class="field">
                  <Switch
                    label={t("friends-auto-standin")}
                    checked={standin !== null}
                    onChange={(on) => change({ standin: on ? "adept" : null })}
                  />
                  <p class="hint">{t("friends-auto-standin-hint")}</p>
                  {standin && (
                    <BotField
                      bots={options.value?.bots ?? [standin]}
                      value={standin}
                      onChange={(standin) => change({ standin })}
                    />
                  )}
                </div>
              )}
              <PublisherField value={publisher} onChange={(publisher) => change({ publisher })} />
              {inCompany && (
                <div class="field">
                  <Switch label={t("hint-option")} checked={hints} onChange={(hints) => change({ hints })} />
                  <p class="hint">{t("hint-option-about")}</p>
                </div>
              )}
              {options.value && <Grants standIns={options.value.grants} />}
            </div>
          </details>
        </section>
        {inviting && site?.reach === "loopback" && <ReachNotice site={site} />}
        {isPocket && <p class="hint">{t("pocket-no-invitations")}</p>}
        <ErrorNotice error={error ?? options.error} />
        <Button type="submit" kind="primary" class="friends-submit" aria-disabled={busy}>
          {t(inviting ? "friends-make-and-invite" : "friends-start")}
        </Button>
      </form>
    </Shell>
  );
}

mount(NewTablePage);
