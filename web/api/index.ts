export { keepPythonInReserve } from "./choice";
export { api, type Schemas } from "./client";
export { pocketGames } from "./games";
export { persist } from "./retry";
export { useFetched } from "./useFetched";
