// Writes generated/api.d.ts from the server's OpenAPI description. PYTHON names the interpreter.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const web = join(import.meta.dirname, "..");
const description = execFileSync(process.env.PYTHON ?? "python", ["-m", "alchemists.server.openapi"], {
  cwd: join(web, ".."),
  encoding: "utf8",
  maxBuffer: 2 ** 26,
});
const types = await openapiTS(JSON.parse(description), {
  defaultNonNullable: false,
  // Files, photos and notes travel as they are.
  transform: (schema, { path }) =>
    schema.format === "binary" || path?.endsWith("text~1plain")
      ? ts.factory.createTypeReferenceNode("Blob")
      : undefined,
});
mkdirSync(join(web, "generated"), { recursive: true });
writeFileSync(join(web, "generated", "api.d.ts"), astToString(types));
