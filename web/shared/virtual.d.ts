// Made at build time; see build/plugins.ts.
declare module "virtual:*" {
  const text: string;
  export default text;
}
