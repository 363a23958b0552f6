import { useState } from "preact/hooks";
import { BotField, HelpField, NameField, PublisherField, useOptions, VariantField } from "../lobby";
import { solo, startAlone, type Terms } from "../record";
import { botName, changeHabits, habits } from "../session";
import { Button, Dialog, ErrorNotice, Segmented, t, useAction, useStore } from "../shared";

function Settings({ onClose }: { onClose: () => void }) {
  const chosen = useStore(solo);
  const change = (part: Partial<Terms>) => solo.write({ ...chosen, ...part });
  const options = useOptions();
  const { run, busy, error } = useAction();
  const actions = (
    <Button kind="primary" aria-disabled={busy} onClick={() => run(startAlone)}>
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
      <PublisherField value={chosen.publisher} onChange={(publisher) => change({ publisher })} />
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
        onClick={() => run(startAlone)}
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
