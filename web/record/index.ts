// What this device's player has done, for the pages that add to it or show it.
export { AfterGame } from "./AfterGame";
export { counted, type Game, gamesOf, suggest, sumUp } from "./career";
export * from "./challenges";
export { type Day, days, daysAfter, noteDay, noteSolved, today, useStreak, useToday } from "./days";
export { gather, isNewcomer, lastSeen } from "./gathering";
export { NextOpponent } from "./NextOpponent";
export { noteReview, results } from "./results";
export { solo, startAlone, startDeal, type Terms } from "./solo";
export { dayText, resultText } from "./words";
