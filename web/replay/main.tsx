import scroll from "virtual:icon/tied-scroll";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useRef, useState } from "preact/hooks";
import { downloadGame } from "../lobby";
import { tablePath } from "../session";
import {
  Button,
  ErrorNotice,
  Icon,
  LinkButton,
  mount,
  Problem,
  replaceAddress,
  Shell,
  siteUrl,
  t,
  useAction,
} from "../shared";
import { Game, type GameProps } from "./Game";
import "./replay.css";

// The server's limit. Past it, a server may hang up before the browser has read why.
const MOST_BYTES = 12 * 2 ** 20;

/** A file can pass the server's checks and still hold something that cannot be drawn. */
function Untrusted(props: GameProps) {
  const [error] = useErrorBoundary(console.error);
  return error ? props.inPage(<ErrorNotice error={new Problem("not_a_game_file")} />) : <Game {...props} />;
}

function ReplayPage() {
  const id = new URLSearchParams(location.search).get("id");
  const [upload, setUpload] = useState<{ file: Blob; nth: number } | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { run, error } = useAction();

  async function open(file: File | undefined) {
    if (!file) return;
    // The place in another game means nothing here. After a reload it is kept, for the same file chosen again.
    if (upload) replaceAddress(location.pathname);
    setUpload(null);
    if (file.size > MOST_BYTES) throw new Problem("game_file_too_large");
    // Copied, so that it may be moved or deleted meanwhile.
    setUpload({
      file: new Blob([await file.arrayBuffer()], { type: "application/octet-stream" }),
      nth: (upload?.nth ?? 0) + 1,
    });
  }

  const choose = (
    <Button kind={upload ? "plain" : "primary"} glyph="upload" onClick={() => picker.current?.click()}>
      {t("replay-choose")}
    </Button>
  );
  const inPage = (content: ComponentChildren) => (
    <Shell title={t("replay-title")}>
      <header class="replay-heading">
        <h1>{t("replay-title")}</h1>
        {id && (
          <div class="row">
            <LinkButton glyph="left" href={siteUrl(tablePath(id))}>
              {t("replay-to-table")}
            </LinkButton>
            <Button
              glyph="download"
              label={t("friends-download")}
              onClick={() => run(() => downloadGame(id))}
            />
          </div>
        )}
        {upload && choose}
      </header>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          run(() => open(file));
          input.value = "";
        }}
      />
      <ErrorNotice error={error} />
      {content}
    </Shell>
  );
  if (id) return <Game source={id} inPage={inPage} />;
  if (upload) return <Untrusted key={upload.nth} source={upload.file} inPage={inPage} />;
  return inPage(
    <section class="panel replay-empty">
      <Icon path={scroll} size={84} />
      <p>{t("replay-file-about")}</p>
      {choose}
    </section>,
  );
}

mount(ReplayPage);
