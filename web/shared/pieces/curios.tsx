// The artifacts, drawn on a 100 grid like the ingredients: outlines from back to front, each with its color.

const GOLD = "#f5c542";
const BRASS = "#d9972f";
const SILVER = "#dfe6f0";
const WOOD = "#a8642f";
const PAPER = "#fff6e0";
const RED = "#dc4430";
const TEAL = "#2aa3a8";
const GLASS = "#bfe8f7";
const SHADE = "rgb(40 15 40 / 22%)";
const LINE = "none";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0a${r} ${r} 0 10${-2 * r} 0Z`;
const spark = (x: number, y: number) => `M${x} ${y - 9}l3 6 6 3-6 3-3 6-3-6-6-3 6-3Z`;

const CURIOS: Record<string, [outline: string, fill: string][]> = {
  boots_of_speed: [
    ["M38 24H63L61 56Q82 60 84 76H36Q34 66 39 56Z", "#c9803c"],
    ["M35 76H85V82H35Z", "#4b3a45"],
    ["M35 18H66V30H35Z", RED],
    ["M48 56Q24 62 20 50L27 49Q14 46 13 36L22 38Q13 30 15 22 26 36 42 40 52 46 48 56Z", PAPER],
    ["M27 49L38 50M22 38L36 44M61 56L56 64", LINE],
  ],
  discount_card: [
    ["M12 38L78 22 81 36Q73 43 84 48L88 62 22 78 19 64Q27 57 16 52Z", PAPER],
    [ring(41, 45, 5.5) + ring(61, 56, 5.5), RED],
    ["M54 34L58 36 47 67 43 65Z", RED],
  ],
  magic_mortar: [
    ["M46 50L68 16Q76 12 79 21L58 54Z", WOOD],
    ["M34 74H66L70 84H30Z", "#9aa6ba"],
    ["M21 48H79Q78 76 50 76T21 48Z", SILVER],
    ["M66 52H78Q76 74 52 76 66 68 66 52Z", SHADE],
    ["M17 44H83V52H17Z", TEAL],
    [spark(33, 28), GOLD],
  ],
  periscope: [
    ["M40 30Q40 17 53 17H70V35H58V70Q58 83 45 83H28V65H40Z", BRASS],
    ["M37 42H61V48H37ZM37 54H61V60H37ZM22 62H30V86H22Z", GOLD],
    ["M67 26a8 14 0 1016 0 8 14 0 10-16 0Z", GOLD],
    ["M72 26a4 9 0 108 0 4 9 0 10-8 0Z", GLASS],
  ],
  printing_press: [
    ["M45 14H55V52H45Z", SILVER],
    ["M22 22H32V82H22ZM68 22H78V82H68Z", WOOD],
    ["M18 22H82V33H18ZM36 50H64V58H36ZM18 66H82V75H18Z", "#c9803c"],
    ["M36 40H64V44H36Z", GOLD],
    ["M37 63H63L66 87H36Z", PAPER],
    ["M43 72H58M43 79H55", LINE],
  ],
  robe_of_respect: [
    ["M38 18H62Q78 26 86 58L72 62 68 50 74 84H26L32 50 28 62 14 58Q22 26 38 18Z", RED],
    ["M44 30H56L58 84H42Z", PAPER],
    ["M38 16L50 26 62 16 72 28Q62 42 50 36 38 42 28 28Z", PAPER],
    ["M38 27v4M62 27v4M50 52v4M50 68v4", LINE],
    [ring(50, 37, 5), GOLD],
  ],
  amulet_of_rhetoric: [
    ["M24 16Q28 38 50 46 72 38 76 16H70Q66 34 50 39 34 34 30 16Z", BRASS],
    [ring(50, 62, 24), GOLD],
    ["M33 62Q43 49 50 55 57 49 67 62 50 82 33 62Z", RED],
    ["M34 62Q50 67 66 62", LINE],
  ],
  hypnotic_amulet: [
    [ring(50, 18, 7), BRASS],
    [ring(50, 54, 31), GOLD],
    [ring(50, 54, 24), "#8fe6d5"],
    ["M50 54a3 3 0 016 0 7 7 0 01-14 0 11 11 0 0122 0 15 15 0 01-30 0 19 19 0 0119-19", LINE],
  ],
  seal_of_authority: [
    ["M18 74Q16 62 34 62H66Q86 62 82 75 84 86 62 85 50 90 38 85 18 86 18 74Z", RED],
    ["M43 56Q47 46 41 38A14 14 0 1159 38Q53 46 57 56Z", "#c9803c"],
    ["M40 54H60L68 64V73Q50 80 32 73V64Z", GOLD],
    ["M33 64Q50 70 67 64", LINE],
  ],
  silver_chalice: [
    ["M46 52H54V72Q58 78 68 80V85H32V80Q42 78 46 72Z", "#b4bfd0"],
    ["M26 17H74Q76 54 50 57 24 54 26 17Z", SILVER],
    ["M63 18H73Q75 52 52 56 65 44 63 18Z", SHADE],
    ["M27 25H73", LINE],
    ["M50 31L57 39 50 47 43 39Z", "#5b7fe8"],
    [ring(50, 65, 6), SILVER],
  ],
  thinking_cap: [
    ["M12 72a38 11 0 1076 0 38 11 0 10-76 0Z", "#3f5fc0"],
    ["M29 70Q38 30 52 14 66 10 76 26L62 26 71 70Q50 79 29 70Z", "#5b7fe8"],
    ["M31 61Q50 69 69 61L71 70Q50 79 29 70Z", GOLD],
    [spark(51, 45), PAPER],
  ],
  witchs_trunk: [
    ["M17 50H83V80H17Z", WOOD],
    ["M17 50Q15 24 34 24H66Q85 24 83 50Z", "#58a344"],
    ["M27 26H35V80H27ZM65 26H73V80H65Z", "#9aa6ba"],
    ["M42 43H58V58L50 65 42 58Z", GOLD],
    ["M50 50v7", LINE],
  ],
  altar_of_gold: [
    ["M38 46Q28 34 41 23 42 30 46 30 45 18 54 12 54 24 62 28 72 38 62 46Z", "#ee7d24"],
    ["M29 54H71V76H29Z", BRASS],
    ["M18 45H82L78 55H22ZM22 75H78V84H22Z", GOLD],
    [ring(50, 65, 5.5), RED],
  ],
  bronze_cup: [
    ["M32 24H14Q13 50 36 52V46Q22 44 21 30H32ZM68 24H86Q87 50 64 52V46Q78 44 79 30H68Z", "#b8692f"],
    ["M29 18H71Q73 52 55 59V68L62 74H38L45 68V59Q27 52 29 18Z", "#dc8c48"],
    ["M61 19H70Q72 50 53 58 63 44 61 19Z", SHADE],
    ["M31 74H69V85H31Z", "#4b3a45"],
    [spark(48, 36), "#ffd9a8"],
  ],
  crystal_cabinet: [
    ["M24 24Q50 4 76 24V86H68L66 80H34L32 86H24Z", WOOD],
    ["M31 27H69V73H31Z", GLASS],
    ["M41 33L47 42 41 50 35 42Z", RED],
    ["M59 56L65 65 59 73 53 65Z", TEAL],
    [ring(59, 44, 5) + ring(41, 67, 5), GOLD],
    ["M31 50H69M50 27V73", LINE],
  ],
  feather_in_cap: [
    ["M22 68Q34 36 54 36 68 40 76 66Z", "#6fb544"],
    ["M54 62Q48 26 82 14 84 28 76 36L70 37 74 41Q68 54 54 62Z", RED],
    ["M55 60Q60 38 73 24", LINE],
    ["M10 74Q46 64 78 52L86 72Q50 84 10 74Z", "#3d8d3a"],
  ],
  magic_mirror: [
    ["M45 64H55L57 86Q50 92 43 86Z", BRASS],
    ["M25 40a25 29 0 1050 0 25 29 0 10-50 0Z", GOLD],
    ["M32 40a18 22 0 1036 0 18 22 0 10-36 0Z", GLASS],
    [spark(47, 36), "#fff"],
    ["M52 54L61 44", LINE],
  ],
  wisdom_idol: [
    ["M27 16L40 23H60L73 16Q80 56 66 78H34Q20 56 27 16Z", "#5cb896"],
    ["M26 50Q40 58 38 77H34Q27 66 26 50ZM74 50Q60 58 62 77H66Q73 66 74 50Z", "#2f8a70"],
    [ring(39, 38, 10) + ring(61, 38, 10), PAPER],
    [ring(40, 38, 2.5) + ring(60, 38, 2.5), "#33212b"],
    ["M45 46H55L50 57ZM28 77H72V86H28Z", GOLD],
  ],
};

export function Curio({ id }: { id: string }) {
  return (
    <g stroke="#24162a" stroke-width="2.4" stroke-linecap="round">
      {CURIOS[id]?.map(([outline, fill]) => (
        <path key={outline} d={outline} fill={fill} stroke={fill === SHADE ? "none" : undefined} />
      ))}
    </g>
  );
}
