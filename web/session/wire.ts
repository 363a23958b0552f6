import type { Schemas } from "../api";

export type TableState = Schemas["TableState"];
export type TableInfo = Schemas["TableInfo"];
export type View = Schemas["View"];
export type NewTable = Schemas["NewTable"];
export type TableSummary = Schemas["TableSummary"];
export type GrantTile = Schemas["GrantTile"];
