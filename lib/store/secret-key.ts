import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { DatabaseLocation } from "./database";

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Every ciphertext starts with this, which no webhook URL or secret does. */
export const ENCRYPTED_PREFIX = "enc.v1.";

/** The secrets that the operator set. The old one only decrypts, so that a key can be replaced. */
export interface SecretKeySettings {
  current?: string;
  old?: string;
}

/** The service's secret. Each use of it gets a key of its own, derived with HKDF. */
export class SecretKey {
  /** Starts each ciphertext of the current secret. */
  readonly prefix: string;

  constructor(
    private readonly secret: string,
    private readonly oldSecrets: string[] = [],
  ) {
    this.prefix = prefixOf(secret);
  }

  /** HMAC-SHA-256 in hex, for a value that could be guessed from a plain hash, such as an IP address. */
  hash(purpose: string, value: string): string {
    return createHmac("sha256", derive(this.secret, `hash ${purpose}`))
      .update(value)
      .digest("hex");
  }

  /** AES-256-GCM. `owner` names the row and column, so a ciphertext that is copied elsewhere does not open. */
  encrypt(plaintext: string, owner: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", derive(this.secret, "encryption"), nonce);
    cipher.setAAD(Buffer.from(owner));
    const body = Buffer.concat([cipher.update(plaintext), cipher.final()]);
    return this.prefix + Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url");
  }

  /** Null when it was encrypted with another secret or for another owner, or has been altered. */
  decrypt(ciphertext: string, owner: string): string | null {
    const secret = [this.secret, ...this.oldSecrets].find((one) => ciphertext.startsWith(prefixOf(one)));
    if (secret === undefined) return null;
    const bytes = Buffer.from(ciphertext.slice(this.prefix.length), "base64url");
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv("aes-256-gcm", derive(secret, "encryption"), nonce, {
        authTagLength: TAG_BYTES,
      });
      decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const body = bytes.subarray(NONCE_BYTES + TAG_BYTES);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString();
    } catch {
      return null;
    }
  }
}

/**
 * The operator's secret or, for the embedded database, one that is kept in its folder. Null on PostgreSQL
 * without the setting: a key stored beside the data would protect nothing. Call it with the folder locked.
 */
export function loadSecretKey(
  location: DatabaseLocation,
  { current, old }: SecretKeySettings,
): SecretKey | null {
  const secrets = [current];
  if ("dataDir" in location) {
    const file = location.dataDir === null ? null : path.join(location.dataDir, "secret-key");
    if (file && existsSync(file)) secrets.push(readFileSync(file, "utf8").trim());
    else if (!current) secrets.push(createSecret(file));
  }
  const [first, ...rest] = secrets.filter((secret): secret is string => Boolean(secret));
  return first === undefined ? null : new SecretKey(first, old ? [...rest, old] : rest);
}

function createSecret(file: string | null): string {
  const secret = randomBytes(32).toString("hex");
  if (file) {
    // Written aside and renamed, so that a crash leaves no half of a key.
    writeFileSync(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return secret;
}

function derive(secret: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "agentprint", purpose, 32));
}

function prefixOf(secret: string): string {
  return `${ENCRYPTED_PREFIX}${derive(secret, "key id").toString("hex", 0, 4)}.`;
}
