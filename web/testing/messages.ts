// Prints, as JSON, what the client's sources ask of the message catalog. tests/locales/sources.py reads it.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

/** Stands for the computed part of a template. */
const ANY = "\0";
const web = join(import.meta.dirname, "..");

const found = {
  strings: [] as string[],
  name_kinds: [] as string[],
  requests: [] as { place: string; id: string; params: string[] | null }[],
};

/** The texts that an expression may be, as far as they are written out. */
function textsOf(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) {
    return [[node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join(ANY)];
  }
  if (ts.isParenthesizedExpression(node)) return textsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  const choosing = [ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken];
  if (ts.isBinaryExpression(node) && choosing.includes(node.operatorToken.kind)) {
    return [node.left, node.right].flatMap(textsOf);
  }
  return [];
}

/** Null where they cannot be told. */
function keysOf(params?: ts.Expression): string[] | null {
  if (!params) return [];
  if (!ts.isObjectLiteralExpression(params)) return null;
  const keys = params.properties.flatMap(({ name }) => (name && ts.isIdentifier(name) ? [name.text] : []));
  return keys.length === params.properties.length ? keys : null;
}

function readCall(call: ts.CallExpression | ts.NewExpression, place: string): void {
  const [first, params] = call.arguments ?? [];
  if (!first || !ts.isIdentifier(call.expression)) return;
  const called = call.expression.text;
  for (const text of textsOf(first).filter(Boolean)) {
    const [id = "", attribute] = text.split(".");
    if (called === "name") found.name_kinds.push(text);
    if (called === "t") found.requests.push({ place, id, params: attribute ? null : keysOf(params) });
    if (called === "Problem") found.requests.push({ place, id: `error-${text}`, params: keysOf(params) });
  }
}

const exclude = ["node_modules", "generated", "testing", "**/*.test.*"];
for (const path of globSync("*/**/*.{ts,tsx}", { cwd: web, exclude })) {
  const file = ts.createSourceFile(path, readFileSync(join(web, path), "utf8"), ts.ScriptTarget.Latest);
  file.forEachChild(function visit(node) {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) found.strings.push(...textsOf(node));
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      readCall(node, `web/${path}:${file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1}`);
    }
    node.forEachChild(visit);
  });
}
process.stdout.write(JSON.stringify(found));
