import { follow } from "./socket";
import type { Transport } from "./transport";

export const network: Transport = { send: (request) => fetch(request), follow };
