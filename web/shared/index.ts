import "./theme/index.css";

export { catchBack, previousAddress, pushAddress, replaceAddress } from "./address";
export * from "./alchemy";
export { wakeAudio, wakefulAudio } from "./audio";
export * from "./browser";
export { hasServer, isPocket, isWholeSite } from "./edition";
export { capital, hasMessage, language, list, name, type Params, shownLanguage, signed, t } from "./i18n";
export { askToKeep, forgetsInAWeek, isKept } from "./keeping";
export * as merge from "./merge";
export { arrival, installer, offline, pythonTrouble } from "./offline";
export { Alchemical, Aspect } from "./pieces/Alchemical";
export { Cauldron } from "./pieces/Cauldron";
export { GolemReaction } from "./pieces/GolemReaction";
export { Ingredient, IngredientCard } from "./pieces/Ingredient";
export { Potion } from "./pieces/Potion";
export { SPACES, STYLE_PICTURES } from "./pieces/pictures";
export { Adventurer, Artifact, Favor, Space } from "./pieces/plaques";
export { Cube, Seal, SeatMarker } from "./pieces/seats";
export { Specimen } from "./pieces/specimens";
export { Coin, Points, Reputation } from "./pieces/tokens";
export * from "./problems";
export { siteUrl } from "./site";
export {
  addCounts,
  type Counts,
  countStored,
  type DefinedStore,
  definedStores,
  defineStore,
  onStored,
  type Packed,
  type Store,
  useStore,
  watchable,
  writeTogether,
} from "./storage";
export { ago, duration } from "./time";
export { announce } from "./ui/announce";
export { Button, LinkButton, PieceButton } from "./ui/Button";
export { Segmented, Select, Switch, Tabs } from "./ui/choices";
export { Confirm, Dialog } from "./ui/Dialog";
export { Explain } from "./ui/Explain";
export { Glyph, Icon } from "./ui/Glyph";
export { ErrorNotice, flash, Loading, Notice } from "./ui/Notice";
export { mount, Shell } from "./ui/Shell";
export { Steady } from "./ui/Steady";
export { CopyField, QrCode } from "./ui/sharing";
export { useAction } from "./useAction";
