import { hasServer, isWholeSite, mount, Notice, Shell, t, useStore } from "../shared";
import { hasGolem } from "./codes";
import { type Game, memory } from "./game";
import { readLink } from "./joining";
import { ReaderNews } from "./News";
import { keepNoting } from "./noting";
import { isQuestion } from "./questions";
import { followAddress, followOtherTabs, screen } from "./route";
import { Answers } from "./screens/Answers";
import { Ask } from "./screens/Ask";
import { Code, ThrowAway } from "./screens/Code";
import { Desk, GOLEM_QUESTIONS } from "./screens/Desk";
import { History } from "./screens/History";
import { Join } from "./screens/Join";
import { Phones } from "./screens/Phones";
import { Result } from "./screens/Result";
import { Start } from "./screens/Start";
import { TeachDeck, ThisPhone } from "./screens/ThisPhone";
import { keepInStep } from "./sharing";
import { BlankSheets } from "./sheets/Blank";
import { Gamemaster } from "./sheets/Gamemaster";
import "./reader.css";
import "./results.css";

const GAME_SCREENS = new Map([
  ["code", Code],
  ["result", Result],
  ["history", History],
  ["answers", Answers],
  ["phones", Phones],
]);

function Current({ name, game }: { name: string; game?: Game }) {
  const link = readLink(name);
  if (link) return <Join link={link} running={game} />;
  if (name === "triangle") return <Gamemaster game={game} />;
  if (name === "sheets") return <BlankSheets />;
  if (name === "throw-away") return <ThrowAway golem={hasGolem(game?.code ?? "")} />;
  if (name === "this-phone") return <ThisPhone game={game} />;
  if (name === "teach" && hasServer) return <TeachDeck game={game} />;
  if (name === "new" || !game) return <Start />;
  const isAsked = isQuestion(name) && (hasGolem(game.code) || !Object.hasOwn(GOLEM_QUESTIONS, name));
  if (isAsked) return <Ask game={game} kind={name} />;
  const Screen = GAME_SCREENS.get(name) ?? Desk;
  return <Screen game={game} />;
}

function Reader() {
  const name = useStore(screen);
  const [game] = useStore(memory).games;
  return (
    <Shell title={t("reader-title")} section="reader" width="narrow" standalone={!isWholeSite}>
      {name === "bad-link" && <Notice kind="error">{t("reader-bad-link")}</Notice>}
      {!readLink(name) && <ReaderNews />}
      {/* The key makes a screen forget whatever was tapped on it. */}
      <Current key={`${game?.id} ${name}`} name={name} game={game} />
    </Shell>
  );
}

followAddress();
followOtherTabs();
if (hasServer) keepInStep();
if (isWholeSite) keepNoting();
mount(Reader);
