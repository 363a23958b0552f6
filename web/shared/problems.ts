import { hasMessage, type Params, t } from "./i18n";

/** Bad input or a refusal, from the server or the page itself. Its sentence is `error-CODE` in the catalog. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    /** The HTTP status; 0 if there was no answer. */
    readonly status = 0,
    message = code,
  ) {
    super(message);
  }
}

/** Whether the server could not be reached or is restarting, so that trying again later makes sense. */
export function isAway(error: unknown): boolean {
  return error instanceof Problem && (error.code === "server_away" || error.status === 503);
}

/** Any caught error as a sentence in the current language. */
export function describe(error: unknown): string {
  if (!(error instanceof Problem)) return t("shell-unexpected", { detail: String(error) });
  return hasMessage(`error-${error.code}`) ? t(`error-${error.code}`, error.params) : error.message;
}
