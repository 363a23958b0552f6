export { api, type Schemas } from "./client";
export { persist } from "./retry";
export { useFetched } from "./useFetched";
