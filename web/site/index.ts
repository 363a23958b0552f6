// Who can reach this site, and at which address.
export { AllowPhones, computerKey, takeComputerKey } from "./AllowPhones";
export { switched, useWhereabouts, whereabouts } from "./whereabouts";
