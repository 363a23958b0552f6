import { expect, test, vi } from "vitest";
import { definedStores, type Packed } from "../shared";
import { fixture } from "../testing/project";
import "./stores";

// The modules with stores read it as they load.
vi.hoisted(() => Object.assign(globalThis, { isSecureContext: true }));

const read = (path: string) => JSON.parse(fixture(path));
const STORED: [string, Packed][] = Object.entries({
  ...read("browser/fixtures/things-1.json").parts.stores.data,
  ...read("browser/fixtures/stores-1.json"),
  ...read("browser/fixtures/record-1.json"),
  "notebook-history": read("browser/fixtures/notebook-history-1.json"),
  "notebook-exhibition": read("browser/fixtures/notebook-exhibition-1.json"),
  "unsent-marks": read("browser/fixtures/unsent-marks-1.json"),
  alerts: read("browser/fixtures/alerts-1.json"),
  teaching: read("reader/fixtures/teaching-1.json"),
});
STORED.push(["reader", read("reader/fixtures/browser-2.json")]);
STORED.push(["notebooks", read("deduction/fixtures/notebooks-2.json")]);

test.for([...definedStores])("%s has a fixture of its present version, which opens whole", ([key, known]) => {
  const stored = STORED.find(([name, { version }]) => name === key && version === known.format.version)?.[1];
  expect(stored).toBeDefined();
  expect({ data: known.unpack(stored as Packed) }).toMatchObject({ data: stored?.data });
});
