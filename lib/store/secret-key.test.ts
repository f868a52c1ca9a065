import { statSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "@/testing/app";
import { loadSecretKey, SecretKey } from "./secret-key";

const key = new SecretKey("a".repeat(32));

test("a ciphertext opens only unaltered, with its key and for its owner", () => {
  const ciphertext = key.encrypt("Bearer é", "watch 1");
  expect(ciphertext).not.toBe(key.encrypt("Bearer é", "watch 1"));
  expect(key.decrypt(ciphertext, "watch 1")).toBe("Bearer é");
  expect(key.decrypt(ciphertext, "watch 2")).toBeNull();
  expect(key.decrypt(ciphertext.slice(0, -2), "watch 1")).toBeNull();
  expect(key.decrypt(key.prefix, "watch 1")).toBeNull();
  expect(new SecretKey("b".repeat(32)).decrypt(ciphertext, "watch 1")).toBeNull();
});

test("a hash depends on the key and the purpose", () => {
  const hashes = [key, new SecretKey("b".repeat(32))].flatMap((one) => [
    one.hash("a", "x"),
    one.hash("b", "x"),
  ]);
  expect(new Set(hashes).size).toBe(4);
  expect(key.hash("a", "x")).toBe(hashes[0]);
});

test("the embedded database keeps a key in a private file, which still decrypts once a setting replaces it", () => {
  const { folder, remove } = scratchFolder();
  onTestFinished(remove);
  const first = loadSecretKey({ dataDir: folder }, {});
  expect(statSync(path.join(folder, "secret-key")).mode & 0o777).toBe(0o600);
  expect(loadSecretKey({ dataDir: folder }, {})?.prefix).toBe(first?.prefix);
  const replaced = loadSecretKey({ dataDir: folder }, { current: "a".repeat(32) });
  expect(replaced?.prefix).toBe(key.prefix);
  expect(replaced?.decrypt(first?.encrypt("kept", "x") ?? "", "x")).toBe("kept");
});

test("PostgreSQL has a key only when one is set", () => {
  const location = { url: "postgres://localhost/unused" };
  expect(loadSecretKey(location, {})).toBeNull();
  const rotated = loadSecretKey(location, { current: "b".repeat(32), old: "a".repeat(32) });
  expect(rotated?.decrypt(key.encrypt("kept", "x"), "x")).toBe("kept");
});
