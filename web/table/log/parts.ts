/** An event's part in an entry of the log. */
export type Part =
  // The action itself, what comes before it, and what comes of it.
  | "leads"
  | "prepares"
  | "follows"
  // News of the table, which does not interrupt an action.
  | "aside"
  // These make one entry for as long as they go on. Each player's cubes are an entry of their own.
  | "favors"
  | "cubes"
  | "bids"
  | "awards";
