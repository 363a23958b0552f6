/** What a service worker keeps. Addresses are relative to it. */
export interface Release {
  /** Each of its pages names it too. */
  id: string;
  edition: "server" | "pocket" | "reader";
  pages: string[];
  appFiles: string[];
  /** With the hash of each. */
  assets: Record<string, string>;
}
