import allSeeingEye from "virtual:icon/all-seeing-eye";
import barbarian from "virtual:icon/barbarian";
import basket from "virtual:icon/basket";
import beerStein from "virtual:icon/beer-stein";
import bowman from "virtual:icon/bowman";
import crystalShrine from "virtual:icon/crystal-shrine";
import drinking from "virtual:icon/drinking";
import gemPendant from "virtual:icon/gem-pendant";
import hand from "virtual:icon/hand";
import herbsBundle from "virtual:icon/herbs-bundle";
import hoodedAssassin from "virtual:icon/hooded-assassin";
import jeweledChalice from "virtual:icon/jeweled-chalice";
import keyring from "virtual:icon/keyring";
import lockedChest from "virtual:icon/locked-chest";
import magnifyingGlass from "virtual:icon/magnifying-glass";
import mirrorMirror from "virtual:icon/mirror-mirror";
import newspaper from "virtual:icon/newspaper";
import openTreasureChest from "virtual:icon/open-treasure-chest";
import owl from "virtual:icon/owl";
import periscope from "virtual:icon/periscope";
import pestleMortar from "virtual:icon/pestle-mortar";
import podium from "virtual:icon/podium";
import pointyHat from "virtual:icon/pointy-hat";
import receiveMoney from "virtual:icon/receive-money";
import robe from "virtual:icon/robe";
import robinHoodHat from "virtual:icon/robin-hood-hat";
import scales from "virtual:icon/scales";
import scrollQuill from "virtual:icon/scroll-quill";
import shakingHands from "virtual:icon/shaking-hands";
import shop from "virtual:icon/shop";
import stamper from "virtual:icon/stamper";
import starAltar from "virtual:icon/star-altar";
import swordwoman from "virtual:icon/swordwoman";
import think from "virtual:icon/think";
import ticket from "virtual:icon/ticket";
import trophyCup from "virtual:icon/trophy-cup";
import twoCoins from "virtual:icon/two-coins";
import visoredHelm from "virtual:icon/visored-helm";
import waxSeal from "virtual:icon/wax-seal";
import wingfoot from "virtual:icon/wingfoot";
import witchFace from "virtual:icon/witch-face";
import wizardFace from "virtual:icon/wizard-face";

export const ARTIFACT_PICTURES: Record<string, string> = {
  boots_of_speed: wingfoot,
  discount_card: ticket,
  magic_mortar: pestleMortar,
  periscope,
  printing_press: stamper,
  robe_of_respect: robe,
  amulet_of_rhetoric: gemPendant,
  hypnotic_amulet: allSeeingEye,
  seal_of_authority: waxSeal,
  silver_chalice: jeweledChalice,
  thinking_cap: pointyHat,
  witchs_trunk: lockedChest,
  altar_of_gold: starAltar,
  bronze_cup: trophyCup,
  crystal_cabinet: crystalShrine,
  feather_in_cap: robinHoodHat,
  magic_mirror: mirrorMirror,
  wisdom_idol: owl,
};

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
