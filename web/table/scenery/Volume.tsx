import { box, GOLD, INK, Line, Shape, Wash } from "./pen";
import "../styles/scenery.css";

// A deep shade of each ingredient's own color.
const LEATHERS: Record<string, string> = {
  mushroom: "#74428f",
  fern: "#3f7030",
  toad: "#86531f",
  bird_claw: "#806612",
  flower: "#2f5f9c",
  mandrake: "#266e62",
  scorpion: "#9c3c28",
  raven_feather: "#4a4c70",
};

function Open({ leather }: { leather?: string }) {
  return (
    <>
      <path
        fill={leather}
        d="M3 9H117Q119 9 119 11V74Q119 76 117 76H67Q60 81 53 76H3Q1 76 1 74V11Q1 9 3 9Z"
      />
      <Shape d="M4 8V72Q36 68 60 75 84 68 116 72V8Z" fill="#dcc096" />
      <Shape d="M6 4Q38-1 60 8 82-1 114 4V68Q82 64 60 73 38 64 6 68Z" fill="var(--leaves)" />
      <Wash d="M52 5.500L60 8 64 6.500V71.500L60 73 52 70Z" fill="rgb(120 70 20 / 14%)" />
      <Line d="M60 8V73" color="#a88a5c" width={1} />
    </>
  );
}

function Closed({ leather }: { leather?: string }) {
  return (
    <>
      <Shape d="M30 78H90V88H30Q25 83 30 78Z" fill="#ecdcb4" />
      <Line d="M32 85H88" color="#b9a078" width={0.8} />
      <path
        fill={leather}
        d="M32 4H90Q93 4 93 7V79Q93 82 90 82H31Q27 83 31 88H92V91H31Q25 91 25 84V11Q25 4 32 4Z"
      />
      <Wash d="M32 4H34V82H30L25 85V11Q25 4 32 4Z" fill="rgb(0 0 0 / 25%)" />
      <Line d={`${box(37.5, 8.5, 51, 69)}M26 18h7m-7 4h7M26 64h7m-7 4h7`} color={GOLD} width={0.9} />
      <Wash
        d="M37.500 8.500h8l-8 8ZM88.500 8.500h-8l8 8ZM37.500 77.500h8l-8-8ZM88.500 77.500h-8l8-8Z"
        fill={GOLD}
      />
    </>
  );
}

/** The book of one ingredient, on 120 by 100: shut until a theory is written in it. */
export function Volume({ ingredient, open }: { ingredient: string; open: boolean }) {
  const leather = LEATHERS[ingredient];
  return (
    <svg class="scenery volume" viewBox="0 0 120 100" stroke={INK} stroke-width="1.3" aria-hidden="true">
      {open ? <Open leather={leather} /> : <Closed leather={leather} />}
    </svg>
  );
}
