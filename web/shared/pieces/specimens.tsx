// The eight ingredients, drawn on a 100 grid. Each has an outline of its own, so that none needs its color.
import type { ComponentChildren } from "preact";

const INK = "#33212b";

/** A stem or a limb: a colored line inside an ink one. */
function Limb({ d, color, width }: { d: string; color: string; width: number }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 4} />
      <path d={d} stroke={color} stroke-width={width} />
    </g>
  );
}

function Mirrored({ children }: { children: () => ComponentChildren }) {
  return (
    <>
      {children()}
      <g transform="matrix(-1 0 0 1 100 0)">{children()}</g>
    </>
  );
}

function Spots({ at, fill }: { at: number[][]; fill: string }) {
  return (
    <g fill={fill} stroke="none">
      {at.map(([x, y, radius]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={radius} />
      ))}
    </g>
  );
}

function Mushroom() {
  return (
    <g transform="rotate(-8 50 50)">
      <path d="M16 49Q50 70 84 49Z" fill="#dcc096" />
      <path d="M42 52C43 66 41 74 37 81C40 90 60 90 63 81C59 74 57 66 58 52Z" fill="#fff6e0" />
      <path d="M53 56C53 70 56 78 55 86Q60 85 62 81C58 74 56 66 57 56Z" fill="#e6d0aa" stroke="none" />
      <path d="M42 62Q50 65 58 62L63 70Q56 74 50 71Q44 74 37 70Z" fill="#fffdf5" />
      <path d="M14 48C15 27 32 14 50 14S85 27 86 48C74 56 26 56 14 48Z" fill="#dc4430" />
      <path d="M66 19C77 25 84 35 85 47C80 51 68 52 58 53C72 45 74 32 66 19Z" fill="#b22d24" stroke="none" />
      <Spots
        fill="#fff6e0"
        at={[
          [37, 27, 5],
          [57, 24, 3.5],
          [51, 40, 6],
          [26, 41, 4],
          [71, 38, 4.5],
          [38, 47, 2],
        ]}
      />
    </g>
  );
}

// Where each pair of leaflets leaves the stem, which way the stem points there, and their size.
const FRONDS = [
  [36, 73, -68, 1],
  [41, 61, -64, 1.02],
  [47, 50, -60, 0.9],
  [53, 40, -55, 0.74],
  [59, 32, -50, 0.56],
  [65, 25, -45, 0.4],
] as const;

function Fern() {
  const leaflet = "M0 0Q4-7 10-5Q13-8 17-4Q22-6 28 0Q22 5 17 3Q13 7 10 4Q4 6 0 0Z";
  return (
    <>
      {FRONDS.map(([x, y, angle, size]) => (
        <g
          key={y}
          transform={`translate(${x} ${y}) rotate(${angle}) scale(${size})`}
          stroke-width={1.7 / size}
        >
          <path d={leaflet} transform="rotate(-66)" fill="#6fb544" />
          <path d={leaflet} transform="rotate(66)" fill="#3d8d3a" />
        </g>
      ))}
      <path d="M66 24Q67 16 77 15Q75 24 66 24Z" fill="#6fb544" stroke-width="1.7" />
      <Limb d="M32 86Q41 50 66 24" color="#a5cf62" width={1.2} />
    </>
  );
}

function Toad() {
  return (
    <g transform="translate(0 -3)">
      <Mirrored>{() => <path d="M28 56C10 48 5 68 19 77L13 82H36Z" fill="#77762c" />}</Mirrored>
      <path d="M50 29C70 29 79 42 78 56C77 74 65 81 50 81S23 74 22 56C21 42 30 29 50 29Z" fill="#9a9639" />
      <path d="M30 53Q50 61 70 53C70 72 61 80 50 80S30 72 30 53Z" fill="#f3e3ab" stroke="none" />
      <path d="M27 49Q50 60 73 49" fill="none" />
      <Mirrored>
        {() => (
          <>
            <path d="M27 62Q28 73 33 79L27 85L34 84L37 87L40 84L46 85L41 78Q41 70 38 65" fill="#9a9639" />
            <path d="M25 38A11 11 0 1146 30" fill="#9a9639" />
            <circle cx="35" cy="32" r="6.5" fill="#ffc93c" stroke-width="1.6" />
            <path d="M32.5 32H37.5" stroke-width="4" />
            <Spots
              fill="#62601f"
              at={[
                [46, 43, 1.3],
                [28, 44, 1.5],
                [17, 62, 2],
                [20, 69, 1.4],
                [33, 71, 1.5],
              ]}
            />
          </>
        )}
      </Mirrored>
    </g>
  );
}

function BirdClaw() {
  return (
    <>
      <path
        d="M28 57Q14 62 17 77Q22 68 32 65ZM41 72Q37 85 49 91Q46 82 50 73ZM65 69Q72 75 69 85Q81 76 73 64ZM71 44Q79 45 82 54Q87 40 73 37Z"
        fill="#4b3a45"
        stroke-width="1.6"
      />
      <Limb
        d="M59 22L52 47Q40 50 30 61M52 47Q45 59 45 72M52 47Q64 54 69 66M54 41Q63 38 71 40"
        color="#eda126"
        width={8}
      />
      <path
        d="M54 31L60 33M52 37L57 39M41 50L44 54M35 54L38 58M45 58L50 59M43 65L48 66M60 56L63 52M64 62L68 59"
        stroke="#9c5c0e"
        stroke-width="1.5"
      />
      <path d="M50 12Q63 7 74 17Q73 25 68 31L65 26L60 32L57 25L50 28Q48 20 50 12Z" fill="#8d5a3a" />
    </>
  );
}

function Flower() {
  return (
    <>
      <Limb d="M51 50Q54 72 46 88" color="#58a344" width={2.5} />
      <path d="M51 80Q58 66 76 70Q68 86 51 80Z" fill="#58a344" />
      {[0, 72, 144, 216, 288].map((angle) => (
        <g key={angle} transform={`translate(50 42) rotate(${angle})`}>
          <path d="M0 0C-18-10-16-27-4-28L0-32 4-28C16-27 18-10 0 0Z" fill="#5b7fe8" />
          <path d="M0-4C-7-10-5-17 0-22C5-17 7-10 0-4Z" fill="#dbe6ff" stroke="none" />
        </g>
      ))}
      <circle cx="50" cy="42" r="7.5" fill="#ffc93c" />
    </>
  );
}

function Mandrake() {
  return (
    <>
      <Mirrored>{() => <path d="M49 33Q30 34 25 18Q44 14 49 33Z" fill="#3d8d3a" />}</Mirrored>
      <path d="M50 33Q36 18 51 7Q64 19 50 33Z" fill="#6fb544" />
      <path
        d="M50 30C63 30 67 38 66 49Q76 50 82 41Q83 58 65 60Q62 70 64 77Q66 83 73 85Q55 90 51 73Q47 88 33 90Q41 80 38 72Q36 66 35 61Q26 62 19 72Q17 54 34 50C33 38 38 30 50 30Z"
        fill="#d6a468"
      />
      <path d="M42 65H48M54 62H60M41 37H46M56 71H60" stroke="#96622f" stroke-width="1.5" />
      <Spots
        fill={INK}
        at={[
          [43, 45, 2.6],
          [57, 45, 2.6],
        ]}
      />
      <ellipse cx="50" cy="54" rx="2.5" ry="3.5" fill={INK} />
    </>
  );
}

const TAIL = [
  [65, 61, 7],
  [73, 53, 6.5],
  [77, 43, 6],
  [75, 33, 5.5],
  [69, 25, 5],
];

function Scorpion() {
  return (
    <g fill="#b8452a">
      <path
        d="M42 68L39 77 34 83M49 68L49 78 45 85M55 68L59 77 57 85M60 66L68 73 69 81"
        fill="none"
        stroke-width="3"
      />
      <Limb d="M39 60L33 51M36 66L28 68" color="#b8452a" width={3} />
      <path d="M35 52C24 56 17 46 20 34Q23 42 28 42Q29 36 27 30C38 34 42 45 35 52Z" fill="#d96436" />
      <path d="M29 68C27 78 15 78 9 68Q15 70 19 67Q17 62 11 59C20 54 30 59 29 68Z" fill="#d96436" />
      {TAIL.map(([x, y, radius]) => (
        <circle key={y} cx={x} cy={y} r={radius} />
      ))}
      <path d="M65 19C58 10 46 16 47 33Q50 26 55 27C62 29 67 25 65 19Z" fill="#f2b33d" />
      <path d="M33 64C35 53 62 51 66 62C66 73 36 76 33 64Z" />
      <path d="M45 56Q48 63 45 71M52 55Q55 63 52 71M59 56Q61 62 59 69" fill="none" stroke-width="1.5" />
      <Spots fill="#ffe9b0" at={[[39, 63, 1.8]]} />
    </g>
  );
}

function RavenFeather() {
  return (
    <g transform="rotate(38 50 50)">
      <path
        d="M52 5C63 15 67 28 66 40L59 46L66 46C65 58 60 68 50 76L40 72L44 70C38 66 35 60 34 53L42 56L34 47C34 38 35 32 38 26L43 32L40 22Q44 12 52 5Z"
        fill="#262438"
      />
      <path
        d="M52 9C45 18 44 22 46 37L38 31Q36 39 36 46L46 60L37 57Q41 66 49 71Q47 40 52 9Z"
        fill="#4d5288"
        stroke="none"
      />
      <path d="M53 32L60 24M53 41L62 33M53 60L61 53" stroke="#6f76b5" stroke-width="1.3" />
      <Limb d="M50 74L51 93" color="#f1ecdf" width={1.5} />
      <path d="M51.5 17Q48 48 50 76" fill="none" stroke="#e4e2f2" stroke-width="1.6" />
    </g>
  );
}

const SPECIMENS: Record<string, () => ComponentChildren> = {
  mushroom: Mushroom,
  fern: Fern,
  toad: Toad,
  bird_claw: BirdClaw,
  flower: Flower,
  mandrake: Mandrake,
  scorpion: Scorpion,
  raven_feather: RavenFeather,
};

export function Specimen({ id }: { id: string }) {
  return (
    <g stroke={INK} stroke-width="2" stroke-linecap="round">
      {SPECIMENS[id]?.()}
    </g>
  );
}
