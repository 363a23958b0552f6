// The townsfolk and their visitors. The origin is the middle of the face, and the feet are 50 below it.
import type { ComponentChildren } from "preact";
import { Bottle, box, disc, GOLD, INK, Lantern, Line, PAGE, Rod, Shape, Wash } from "./pen";

const SKIN = "#f3c9a0";
const STEEL = "#c5ccd8";
const LEATHER = "#7a4a28";

function Body({ coat }: { coat: string }) {
  return (
    <>
      <Shape d="M-9 42V48Q-14 48-14 51H-2V42ZM9 42V48Q14 48 14 51H2V42Z" fill="#4b3a45" />
      <Shape d="M-6 9Q-16 11-17 24L-15 44Q0 47 15 44L17 24Q16 11 6 9Z" fill={coat} />
      <Wash d="M6 9Q16 11 17 24L15 44 7 45Q12 24 6 9Z" />
      <Shape d={box(-16, 30, 32, 4)} fill={LEATHER} />
      <Shape d={box(-3, 29, 6, 6)} fill={GOLD} />
    </>
  );
}

function Face({ skin = SKIN, mouth = "M-3 5.500Q0 8 3 5.500" }: { skin?: string; mouth?: string }) {
  return (
    <>
      <Shape d={disc(0, 0, 11)} fill={skin} />
      <Wash d={disc(-7, 4, 2.2) + disc(7, 4, 2.2)} fill="rgb(220 68 48 / 28%)" />
      <Wash d={disc(-4, 0, 1.4) + disc(4, 0, 1.4)} fill={INK} />
      <Line d={mouth} width={1.1} />
    </>
  );
}

function Hand({ x, y, skin = SKIN }: { x: number; y: number; skin?: string }) {
  return <Shape d={disc(x, y, 3.4)} fill={skin} />;
}

function Sword() {
  return (
    <>
      <Shape d="M-22 20V-10L-19.500-16-17-10V20Z" fill="#eef2f8" />
      <Rod d="M-25 20H-14M-19.500 21V30" color={GOLD} width={1.8} />
    </>
  );
}

const HOOD = "M0-18Q16-12 15 6L18 16Q0 23-18 16L-15 6Q-16-12 0-18Z";

export const ADVENTURERS: Record<string, () => ComponentChildren> = {
  ranger: () => (
    <>
      <Rod d="M10 12L19-6M13 13L23-2" color={PAGE} width={1} />
      <Body coat="#6f8a3a" />
      <Shape d={HOOD} fill="#3d7a3a" />
      <Face />
      <Shape d="M-11-2Q-9-14 0-13 9-14 11-2 4-4 1-8-4-3-11-2Z" fill="#a8542a" />
      <Line d="M-15-8V48" width={0.7} />
      <Rod d="M-15-8Q-31 20-15 48" color="#c08a4a" width={2} />
      <Hand x={-22} y={22} />
    </>
  ),
  barbarian: () => (
    <>
      <Body coat="#e0a878" />
      <Shape
        d="M-8 7L-19 12-17 15-21 20-14 20-12 25-6 20H6L12 25 14 20 21 20 17 15 19 12 8 7Z"
        fill="#8d6a4a"
      />
      <Face skin="#e8b488" />
      <Shape d="M-11 1Q-6 6 0 3 6 6 11 1 12 14 0 23-12 14-11 1Z" fill="#d96436" />
      <Line d="M-3 8H3" />
      <Shape d="M-9-7Q-21-8-18-22-16-13-7-12ZM9-7Q21-8 18-22 16-13 7-12Z" fill={PAGE} />
      <Shape d="M-12-3Q-11-15 0-15T12-3Z" fill={STEEL} />
      <Rod d="M-22 0V48" color={LEATHER} width={2} />
      <Shape d="M-21 4Q-27 3-30-2-36 8-30 18-27 12-21 11Z" fill={STEEL} />
      <Hand x={-21} y={27} skin="#e8b488" />
    </>
  ),
  sorceress: () => (
    <>
      <Shape d="M-11-5Q-19 12-15 22H15Q19 12 11-5Z" fill="#e9e4f2" />
      <Body coat="#8a4cb0" />
      <Face skin="#b97f56" />
      <Shape d="M-10-8Q-5-22 4-28L15-23 7-21 10-8Z" fill="#5b3f86" />
      <Shape d="M-20-4Q0-16 20-4 0-7-20-4Z" fill="#5b3f86" />
      <Line d="M-8-11Q0-14 9-11" color={GOLD} width={2} />
      <Rod d="M-22 4V50" color={LEATHER} width={1.6} />
      <Wash d={disc(-22, 1, 8)} fill="rgb(150 235 255 / 45%)" />
      <Shape d="M-22-6L-18 1-22 7-26 1Z" fill="#8fe6f5" />
      <Hand x={-21} y={24} skin="#b97f56" />
    </>
  ),
  assassin: () => (
    <>
      <Body coat="#40354b" />
      <Shape d={HOOD} fill="#4d5288" />
      <Face />
      <Shape d="M-11-2Q-9-13 0-13T11-2L0-5Z" fill="#262438" />
      <Shape d="M-11 3H11Q10 12 0 16-10 12-11 3Z" fill="#b22d24" />
      <Shape d="M-21 23Q-26 12-20 3-19 13-16 22Z" fill="#eef2f8" />
      <Hand x={-18} y={25} />
    </>
  ),
  knight: () => (
    <>
      <Body coat={STEEL} />
      <Shape d="M0-13Q-2-26 12-24 19-22 19-12 11-20 4-12Z" fill="#dc4430" />
      <Shape d="M-11 10V-4Q-11-14 0-14T11-4V10Q0 15-11 10Z" fill={STEEL} />
      <Wash d="M4-13Q11-11 11-4V10L4 12Z" />
      <Line d="M-7-2H7" width={2.8} />
      <Line d="M-4 4V8M0 4V9M4 4V8" width={1} />
      <Sword />
      <Hand x={-19.5} y={25} skin={STEEL} />
      <Shape d="M2 18H23V30Q22 40 12.500 44 3 40 2 30Z" fill="#2668d4" />
      <Line d="M6 33L12.500 25 19 33" color={GOLD} width={2.6} />
    </>
  ),
  warrior: () => (
    <>
      <Body coat="#b8452a" />
      <Face />
      <Shape d="M-12 1Q-13-14 0-14T12 1Q5-2 0-8-5-2-12 1Z" fill="#f2b33d" />
      <Shape d={[5, 11, 17].map((y) => disc(-11, y, 3.2) + disc(11, y, 3.2)).join("")} fill="#f2b33d" />
      <Rod d="M-11-6Q0-11 11-6" color={STEEL} width={1.4} />
      <Sword />
      <Hand x={-19.5} y={25} />
      <Shape d={disc(13, 31, 11)} fill="#c08a4a" />
      <Shape d={disc(13, 31, 3.5)} fill={STEEL} />
    </>
  ),
};

export function Shopkeeper() {
  return (
    <>
      <Body coat="#1f7f86" />
      <Face skin="#d9a070" mouth="" />
      <Shape d="M0 3Q-5 2-9 6-12 6-12 3-12 11 0 6 12 11 12 3 12 6 9 6 5 2 0 3Z" fill="#4b3a45" />
      <path d={disc(4.3, -0.5, 3.6)} fill="rgb(255 255 255 / 40%)" stroke={GOLD} />
      <Shape d="M-12-4Q-19-17 0-18 19-17 12-4 0-9-12-4Z" fill="#b22d24" />
      <Shape d={disc(0, -11, 2.4)} fill={GOLD} />
    </>
  );
}

export function Custodian() {
  return (
    <>
      <Body coat="#6b7590" />
      <Face mouth="" />
      <Shape d="M-11 1Q-5 6 0 3 5 6 11 1 11 16 0 22-11 16-11 1Z" fill="#f1ecdf" />
      <Line d="M-2 8H2" />
      <Shape d="M-12-4Q-10-18 4-16 17-13 19 0L12-6Q0-9-12-4Z" fill="#1d5259" />
      <Shape d={disc(19, 2, 2.6)} fill={PAGE} />
      <Lantern x={-23} y={17} size={1.15} />
      <Hand x={-21} y={14} />
      <Rod d={`${disc(18, 29, 3.5)}M17 33L15 44h-3M20 32L25 42l-3 1`} color={GOLD} width={1.2} />
    </>
  );
}

function Gown() {
  return (
    <>
      <Body coat="#5b3f86" />
      <Shape d="M-8 9L0 12 8 9 6 17 0 13-6 17Z" fill={PAGE} />
    </>
  );
}

function Cap() {
  return (
    <>
      <Shape d="M-12-2L-11-10H11L12-2 7-6 4-3 0-6-5-3-7-6Z" fill="#c9722f" />
      <Shape d="M-10-8V-13H10V-8Q0-11-10-8ZM0-20L18-14 0-10-18-14Z" fill="#40354b" />
      <Line d="M0-15L15-12V-4" color={GOLD} />
    </>
  );
}

export function Student() {
  return (
    <>
      <Gown />
      <Face mouth="M-4 4.500Q0 9.500 4 4.500" />
      <Cap />
      <Bottle x={-20} y={20} size={1.1} color="#b04aa6" />
      <Hand x={-17} y={20} />
    </>
  );
}

export function IllStudent() {
  const skin = "#a9cf6a";
  return (
    <>
      <Gown />
      <g transform="rotate(13 0 10)">
        <Shape d="M-9-2Q-20-6-20-12-12-11-8-7ZM9-2Q20-6 20-12 12-11 8-7Z" fill={skin} />
        <Shape d={disc(0, 0, 11)} fill={skin} />
        <Wash d={disc(-8, 5, 1.3) + disc(8, 4, 1.6) + disc(6, 7.5, 1)} fill="#8a4cb0" />
        <Shape d="M0 6V11Q2.500 14 5 11V6Z" fill="#e8708a" />
        <Line d="M-6.500-2l4 4m0-4l-4 4M2.500-2l4 4m0-4l-4 4M-5 7q2-2.500 4-1t6 0" width={1.1} />
        <g transform="rotate(12)">
          <Cap />
        </g>
      </g>
      <Hand x={-5} y={24} skin={skin} />
      <Hand x={5} y={26} skin={skin} />
      <g transform="rotate(-125 -22 18)">
        <Bottle x={-22} y={24} color="#f4fbff" />
      </g>
      <Shape d={disc(-19, -4, 2.4) + disc(-23, -12, 3.4) + disc(-16, -20, 2)} fill="#c9ee8a" />
    </>
  );
}
