import barbarian from "virtual:icon/barbarian";
import basket from "virtual:icon/basket";
import beerStein from "virtual:icon/beer-stein";
import bowman from "virtual:icon/bowman";
import dominoMask from "virtual:icon/domino-mask";
import drinking from "virtual:icon/drinking";
import hand from "virtual:icon/hand";
import herbsBundle from "virtual:icon/herbs-bundle";
import hoodedAssassin from "virtual:icon/hooded-assassin";
import keyring from "virtual:icon/keyring";
import magnifyingGlass from "virtual:icon/magnifying-glass";
import newspaper from "virtual:icon/newspaper";
import openTreasureChest from "virtual:icon/open-treasure-chest";
import podium from "virtual:icon/podium";
import quillInk from "virtual:icon/quill-ink";
import receiveMoney from "virtual:icon/receive-money";
import scales from "virtual:icon/scales";
import scrollQuill from "virtual:icon/scroll-quill";
import shakingHands from "virtual:icon/shaking-hands";
import shop from "virtual:icon/shop";
import swapBag from "virtual:icon/swap-bag";
import swordwoman from "virtual:icon/swordwoman";
import think from "virtual:icon/think";
import twoCoins from "virtual:icon/two-coins";
import visoredHelm from "virtual:icon/visored-helm";
import witchFace from "virtual:icon/witch-face";
import wizardFace from "virtual:icon/wizard-face";

export const FAVOR_PICTURES: Record<string, string> = {
  assistant: hand,
  associate: shakingHands,
  custodian: keyring,
  sage: wizardFace,
  shopkeeper: shop,
  barmaid: beerStein,
  merchant: scales,
  herbalist: herbsBundle,
  publisher: newspaper,
};

export const ADVENTURER_PICTURES: Record<string, string> = {
  ranger: bowman,
  barbarian,
  sorceress: witchFace,
  assassin: hoodedAssassin,
  knight: visoredHelm,
  warrior: swordwoman,
};

export const STYLE_PICTURES = new Map([
  ["bold", quillInk],
  ["merchant", swapBag],
  ["skeptic", magnifyingGlass],
  ["bluffer", dominoMask],
]);

export const SPACE_PICTURES: Record<string, string> = {
  forage: basket,
  transmute: twoCoins,
  custodian: keyring,
  sell: receiveMoney,
  buy: openTreasureChest,
  debunk: magnifyingGlass,
  publish: scrollQuill,
  student: think,
  drink: drinking,
  exhibit: podium,
};

/** In the order of the board. */
export const SPACES = Object.keys(SPACE_PICTURES);
