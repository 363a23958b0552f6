// The first street: the forest, the transmuter's furnace and the custodian's gate.
import { Specimen } from "../../shared";
import {
  At,
  arch,
  BRICK,
  box,
  disc,
  GOLD,
  LEAF,
  Line,
  PLANK,
  Rod,
  row,
  Shape,
  SLATE,
  Smoke,
  STONE,
  TIMBER,
  Wash,
  Window,
} from "./pen";
import { Custodian } from "./people";

export function Forest() {
  return (
    <>
      <Shape
        d="M36 92Q48 84 47 62 46 52 34 42L41 38 53 49 56 34H64L65 50 78 39 83 44Q70 54 70 66 70 84 84 92L68 90 61 94 52 90Z"
        fill={PLANK}
      />
      <Wash d="M64 50L78 39 83 44Q70 54 70 66 70 84 84 92L68 90Q61 72 64 50Z" />
      <Shape
        d="M22 44A12 12 0 0121 22 15 15 0 0143 9 18 18 0 0174 7 15 15 0 0197 21 12 12 0 0196 44 14 14 0 0173 44 18 18 0 0146 43 15 15 0 0122 44Z"
        fill={LEAF}
      />
      <Wash d="M15 36Q30 42 40 33 58 42 72 31 90 36 98 23 110 36 96 43 85 53 73 43 59 54 46 42 33 53 22 43Z" />
      <Line d="M30 24q3-7 10-6M52 13q6-5 13-1M78 20q6-2 9 4M52 28q4 4 9 1" color="var(--grass)" width={2} />
      <Shape d={arch(53, 70, 11, 15)} fill="#2a2230" />
      <Wash d={disc(56.3, 62, 1.7) + disc(60.7, 62, 1.7)} fill={GOLD} />
      <At x={12} y={58} size={0.38}>
        <Specimen id="mushroom" />
      </At>
      <At x={66} y={51} size={0.34}>
        <Specimen id="fern" />
      </At>
      <At x={79} y={58} size={0.27}>
        <Specimen id="flower" />
      </At>
      <Rod d="M73 80Q86 52 99 80" color="#d6a468" width={1.4} />
      <Shape d="M71 79H101L97 94H75Z" fill="#d6a468" />
      <Line d="M73 84H99M74 89H98M80 80l1 13M86 80v13M92 80l-1 13" color="#96622f" width={1} />
    </>
  );
}

export function Furnace() {
  const coins = (x: number, count: number) =>
    row(88, -4, count, (y) => `M${x} ${y}v3q6 3 12 0v-3q-6-3-12 0Z`);
  return (
    <>
      <Smoke x={59} y={12} />
      <Shape d="M48 38L50 15H66L68 38Z" fill={BRICK} />
      <Shape d={box(47, 11, 22, 5)} fill={STONE} />
      <Shape d="M24 91V66C24 44 40 32 58 32S92 44 92 66V91Z" fill={BRICK} />
      <Wash d="M68 33Q92 42 92 66V91H81V66Q81 44 68 33ZM61 16H66L68 33 62 32Z" />
      <Line
        d="M51 23H66M57 23v7M40 42h11m14 0h11M29 54h9m41 0h8M25 66h8m51 0h7M25 78h8M33 54v-5M70 42v-5"
        color="rgb(40 15 40 / 35%)"
        width={1}
      />
      <Shape d={arch(35, 86, 46, 41)} fill={STONE} />
      <Line d="M58 45v6M46 48l3 6M70 48l-3 6M38 57l5 3M78 57l-5 3M35 70h6M81 70h-6" width={1} />
      <Shape d={arch(41, 86, 34, 35)} fill="#5a1c18" />
      <Wash
        d="M42 86Q39 72 46 63 46 70 50 70 50 59 58 53 58 63 65 67 69 65 69 60 78 72 74 86Z"
        fill="#ee7d24"
      />
      <Wash d="M46 86Q44 77 50 74L58 64 66 74Q73 77 70 86Z" fill="#ffd45e" />
      <Shape d="M49 69H67Q67 82 58 82T49 69Z" fill="#40354b" />
      <Shape d="M48 69Q58 63 68 69 58 73 48 69Z" fill={GOLD} />
      <Shape d={box(32, 86, 52, 5)} fill={STONE} />
      <Shape d={disc(58, 38.5, 4)} fill={GOLD} />
      <Rod d="M8 66L16 72M7 88L16 84M30 79H37" color={TIMBER} width={1.8} />
      <Shape d="M14 70Q24 70 31 78V80Q24 86 14 86L17 82 13 78 17 74Z" fill="#c08a4a" />
      <Shape d={coins(97, 4)} fill={GOLD} />
      <Shape d={coins(85, 6)} fill={GOLD} />
      <Wash
        d="M102 52l2 5 5 2-5 2-2 5-2-5-5-2 5-2ZM16 46l1.500 3.500 3.500 1.500-3.500 1.500-1.500 3.500-1.500-3.500-3.500-1.500 3.500-1.500Z"
        fill="#ffe98a"
      />
    </>
  );
}

export function Gate() {
  return (
    <>
      <Shape d={`M22 91V18${"h7v5h6v-5".repeat(5)}h11V91Z`} fill={STONE} />
      <Shape d={box(8, 30, 20, 61) + box(92, 30, 20, 61)} fill={STONE} />
      <Wash d={box(21, 30, 7, 61) + box(105, 30, 7, 61)} />
      <Shape d="M5 31L18 6 31 31ZM89 31L102 6 115 31Z" fill={SLATE} />
      <Window x={17} y={56} size={0.8} />
      <Window x={101} y={56} size={0.8} />
      <Shape d={arch(34, 91, 52, 62)} fill="#2a2230" />
      <Line d="M42 38V90M54 31V90M66 31V90M78 38V90M37 46H83M35 60H85M35 74H85" color="#74654d" width={1.6} />
      <At x={61} y={47} size={0.92}>
        <Custodian />
      </At>
    </>
  );
}
