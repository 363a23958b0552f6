import { useState } from "preact/hooks";
import {
  BotField,
  HelpField,
  type HelpLevel,
  NameField,
  useOptions,
  type Variant,
  VariantField,
} from "../lobby";
import { botName, changeHabits, habits, myName, myTables, startTable } from "../session";
import {
  Button,
  Dialog,
  defineStore,
  ErrorNotice,
  merge,
  Segmented,
  t,
  useAction,
  useStore,
} from "../shared";

const FIRST_GAME = { rivals: 1, bot: "novice", variant: "apprentice" as Variant, help: "auto" as HelpLevel };

const solo = defineStore({
  key: "solo",
  version: 1,
  initial: FIRST_GAME,
  parse: (data) => ({ ...FIRST_GAME, ...(data as object) }),
  merge: merge.fields(),
});

function start(): Promise<void> {
  const { rivals, bot, variant, help } = solo.read();
  const seats = [{ name: myName(), help }, ...Array.from({ length: rivals }, () => ({ bot }))];
  const guided = Object.keys(myTables.read()).length === 0;
  return startTable({ variant, seats, guided });
}

function Settings({ onClose }: { onClose: () => void }) {
  const chosen = useStore(solo);
  const change = (part: Partial<typeof FIRST_GAME>) => solo.write({ ...chosen, ...part });
  const options = useOptions();
  const { run, busy, error } = useAction();
  const actions = (
    <Button kind="primary" aria-disabled={busy} onClick={() => run(start)}>
      {t("friends-start")}
    </Button>
  );
  return (
    <Dialog title={t("home-alone")} onClose={onClose} actions={actions}>
      <ErrorNotice error={error ?? options.error} />
      <Segmented
        label={t("home-rivals")}
        options={[1, 2, 3].map((value) => ({ value, label: value }))}
        value={chosen.rivals}
        onChange={(rivals) => change({ rivals })}
      />
      <BotField
        bots={options.value?.bots ?? [chosen.bot]}
        value={chosen.bot}
        onChange={(bot) => change({ bot })}
      />
      <VariantField value={chosen.variant} onChange={(variant) => change({ variant })} />
      <HelpField value={chosen.help} onChange={(help) => change({ help })} />
      <NameField
        label={t("friends-your-name")}
        optional
        value={useStore(habits).name}
        onChange={(name) => changeHabits({ name })}
      />
    </Dialog>
  );
}

/** The page shows the error of `starting`, so that an absent server is named once. */
export function PlayAlone({ starting: { run, busy } }: { starting: ReturnType<typeof useAction> }) {
  const { rivals, bot, variant } = useStore(solo);
  const [choosing, setChoosing] = useState(false);
  return (
    <div class="home-play">
      <Button
        kind="primary"
        glyph="play"
        class="home-play-button"
        aria-disabled={busy}
        onClick={() => run(start)}
      >
        {t("home-alone")}
      </Button>
      <Button
        kind="quiet"
        glyph="edit"
        class="home-change"
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        {t("home-alone-terms", { rivals, bot: botName(bot), variant })}
      </Button>
      {choosing && <Settings onClose={() => setChoosing(false)} />}
    </div>
  );
}
