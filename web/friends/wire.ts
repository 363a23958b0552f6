import type { components } from "../generated/api";

type Schemas = components["schemas"];

export type TableState = Schemas["TableState"];
export type TableInfo = Schemas["TableInfo"];
export type View = Schemas["View"];
export type NewTable = Schemas["NewTable"];
export type CreatedTable = Schemas["CreatedTable"];
export type ClaimedSeat = Schemas["ClaimedSeat"];
export type TableSummary = Schemas["TableSummary"];
export type TableChoices = Schemas["TableChoices"];
export type GrantTile = Schemas["GrantTile"];
export type Whereabouts = Schemas["Whereabouts"];
