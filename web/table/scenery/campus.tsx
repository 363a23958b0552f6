// The last street: the debunking hall, the press, the student's college, one's own tower, and the exhibition.
import {
  At,
  arch,
  Bottle,
  BRICK,
  box,
  CLOTH,
  disc,
  GOLD,
  LAMPLIGHT,
  Lantern,
  LEAF,
  Line,
  PAGE,
  PLANK,
  PLASTER,
  Rod,
  row,
  Shape,
  SLATE,
  Smoke,
  STONE,
  TILES,
  TIMBER,
  Wash,
  Window,
} from "./pen";
import { IllStudent, Student } from "./people";

export function Hall() {
  const columns = [15, 29, 83, 97];
  return (
    <>
      <Shape d={box(17, 32, 86, 52)} fill="var(--indoors)" />
      <Shape d={columns.map((x) => box(x, 36, 8, 47)).join("")} fill={PLASTER} />
      <Wash d={columns.map((x) => box(x + 5, 36, 3, 47)).join("")} />
      <Shape d={columns.map((x) => box(x - 2, 35, 12, 3) + box(x - 2, 80, 12, 3)).join("")} fill={STONE} />
      <Shape d={box(10, 83, 100, 4) + box(6, 87, 108, 5) + box(11, 29, 98, 6)} fill={STONE} />
      <Shape d="M7 29L60 6 113 29Z" fill={SLATE} />
      <Shape d="M24 26.500L60 11.500 96 26.500Z" fill={PLASTER} />
      <Line d="M60 15v9M52 17H68M49 22l3-5 3 5ZM65 22l3-5 3 5Z" width={1} />
      <Shape d="M43 40H77V76L72 73 67 78 61 73 55 78 49 73 43 77Z" fill={PAGE} />
      <Rod d="M41 40H79" color={PLANK} width={2} />
      <Line d="M48 46H72M48 51H66M48 69H58" color="#b9a078" />
      <Rod d="M68 66L80 79" color="#a8542a" width={3.4} />
      <Shape d={disc(59, 57, 13)} fill={GOLD} />
      <Shape d={disc(59, 57, 10)} fill="#e6f6ff" />
      <Line d="M54 52L64 62M64 52L54 62" color="#d5362c" width={3.4} />
    </>
  );
}

export function Press() {
  const sheet = (x: number) => box(x, 42, 10, 13);
  return (
    <>
      <Shape d="M16 91V36L60 9 104 36V91Z" fill={PLASTER} />
      <Line d="M18 37V90M102 37V90M42 22V35M78 22V35" color={TIMBER} width={3} />
      <Shape d="M7 37L60 3 113 37 108 41 60 11 12 41Z" fill={TILES} />
      <Window x={60} y={30} size={0.9} />
      <Shape d={box(22, 37, 76, 54)} fill={LAMPLIGHT} />
      <Wash d={box(22, 37, 76, 4)} />
      <Line d="M22 42H98" width={0.8} />
      <Shape d={sheet(26) + sheet(85)} fill={PAGE} />
      <Line d="M28 46h6m-6 3h6m-6 3h4M87 46h6m-6 3h6m-6 3h4" width={0.7} />
      <Shape d={box(41, 43, 6, 48) + box(73, 43, 6, 48)} fill={PLANK} />
      <Shape d={box(57, 46, 6, 20)} fill="#c5ccd8" />
      <Line d="M57 53l6-2M57 63l6-2" width={0.9} />
      <Rod d="M48 59L82 54" color={GOLD} width={1.6} />
      <Shape d={box(38, 41, 44, 7) + box(49, 65, 22, 5) + box(37, 75, 46, 6)} fill="#a8642f" />
      <Shape d="M50 72H70L73 88H49Z" fill={PAGE} />
      <Line d="M54 76H67M54 79H68M54 82H60" width={0.8} />
      <Shape d={disc(66, 85, 3.4)} fill="#b22d24" />
      <Shape d={box(87, 86, 22, 6)} fill="#1f7f86" />
      <Shape d={box(90, 80, 21, 6)} fill="#b22d24" />
      <Shape d={box(88, 75, 19, 5)} fill="#5b3f86" />
      <Line d="M92 89h14M95 83h13M92 77.500h12" color={PAGE} width={1.6} />
      <Shape d="M19 80Q13 66 22 56 28 68 19 80Z" fill={PAGE} />
      <Shape d="M12 92V85L16 83V80H23V83L27 85V92Z" fill="#40354b" />
    </>
  );
}

export function College({ ill }: { ill: boolean }) {
  return (
    <>
      <Shape d="M12 91V36H22V26H34V16H48V7H72V16H86V26H98V36H108V91Z" fill={BRICK} />
      <Line d="M11 36H22M21 26H34M33 16H48M47 7H73M72 16H87M86 26H99M98 36H109" color={STONE} width={2.6} />
      <Line d="M15 72h9m-5 6h9M94 42h9M38 23h7M92 74h9" color="rgb(40 15 40 / 30%)" width={1} />
      <Window x={21} y={62} />
      <Window x={99} y={62} />
      <Shape d="M30 91V48Q30 25 60 15 90 25 90 48V91Z" fill={STONE} />
      <Shape d="M34 91V48Q34 28 60 20 86 28 86 48V91Z" fill={ill ? "#5d4a78" : LAMPLIGHT} />
      <At x={61} y={49} size={1.25}>
        {ill ? <IllStudent /> : <Student />}
      </At>
      <Shape d={box(30, 84, 60, 60)} fill={PLANK} />
      <Shape d={box(26, 82, 68, 5)} fill="#c08a4a" />
      <Shape
        d="M6 92A7 7 0 019 79 7 7 0 0122 80 7 7 0 0125 92ZM96 92A7 7 0 0199 81 7 7 0 01111 81 6 6 0 01114 92Z"
        fill={LEAF}
      />
    </>
  );
}

export function Laboratory() {
  return (
    <>
      <Smoke x={89} y={17} size={0.85} color="#b5e68a" />
      <Shape d="M83 36V17H93V38Z" fill={BRICK} />
      <Shape d="M20 91L24 36H96L100 91Z" fill={STONE} />
      <Wash d="M88 36H96L100 91H91ZM24 36H96V42H24Z" />
      <Line d="M24 52h7m-8 14h6m-5 13h5M90 58h6m-4 14h5" color="rgb(40 15 40 / 30%)" width={1} />
      <Shape d="M13 38Q42 28 52 8 56 0 68 3 62 6 66 13 78 30 107 38 60 44 13 38Z" fill={CLOTH} />
      <Wash d="M63 8Q72 30 107 38L80 41Q66 28 63 8Z" />
      <Wash d="M56 20a7 7 0 106 11 6 6 0 01-6-11Z" fill={GOLD} />
      <Shape d={arch(31, 91, 58, 48)} fill="#3b2a4a" />
      <Wash d={disc(60, 66, 19)} fill="rgb(150 235 120 / 25%)" />
      <Shape d="M46 68C38 80 46 89 60 89S82 80 74 68Z" fill="#574a64" />
      <Line d="M47 74q-2 5 1 9" color="rgb(255 255 255 / 35%)" width={1.6} />
      <Line d="M60 75l4 7h-8Z" color={GOLD} width={1} />
      <Shape d="M42 67a18 5 0 1036 0 18 5 0 10-36 0Z" fill="#7a6c88" />
      <Wash d="M46 66.500a14 3 0 1028 0 14 3 0 10-28 0Z" fill="#8fe060" />
      <Wash d={disc(54, 61, 2.6) + disc(64, 57, 3.4) + disc(57, 51, 2) + disc(68, 63, 1.8)} fill="#c9f59a" />
      <Wash d="M49 92Q46 87 51 84L54 88 60 82 65 88 69 84Q74 88 71 92Z" fill="#ee7d24" />
      <Wash d="M55 92L60 86 65 92Z" fill="#ffd45e" />
      <Bottle x={25} y={92} size={1.5} color="#d5362c" />
      <Bottle x={94} y={92} size={1.3} color="#2668d4" />
      <Lantern x={17} y={41} size={0.9} />
    </>
  );
}

export function Pavilion() {
  const flags = (from: number) => row(from, 24, 16, (x) => `M${x} 14h9l-4.500 10Z`);
  return (
    <>
      <Line d="M60 14H500" width={0.8} />
      <Shape d={flags(84)} fill={CLOTH} />
      <Shape d={flags(96)} fill={GOLD} />
      <Shape d={box(22, 36, 76, 55)} fill="var(--indoors)" />
      <Wash d="M60 36L88 90H32Z" fill="rgb(255 224 130 / 45%)" />
      <Shape d="M20 36H46Q42 58 27 68L31 91H18ZM100 36H74Q78 58 93 68L89 91H102Z" fill="#b8352c" />
      <Line d="M20 68H28M92 68H100" color={GOLD} width={2.4} />
      <Shape d="M14 36Q44 26 60 10 76 26 106 36Z" fill={PLASTER} />
      <Shape d="M32 36Q50 25 60 10L50 36ZM88 36Q70 25 60 10L70 36Z" fill="#b8352c" />
      <Shape d={row(14, 11.5, 8, (x) => `M${x} 36q5.750 10 11.500 0Z`)} fill={GOLD} />
      <Shape d="M60 10V0L72 3 60 6Z" fill={GOLD} />
      <Shape d={box(34, 79, 17, 12) + box(69, 82, 17, 9) + box(51, 72, 18, 19)} fill={PLASTER} />
      <Bottle x={42} y={78.5} color="#2c9444" />
      <Bottle x={60} y={71.5} size={1.45} color="#d5362c" />
      <Bottle x={78} y={81.5} color="#2668d4" />
    </>
  );
}
