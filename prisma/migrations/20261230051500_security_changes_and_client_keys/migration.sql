ALTER TABLE "Target" ADD COLUMN "lastSecurityChangeAt" TIMESTAMPTZ(3);

-- The summary is JSON that may hold \u0000, which json refuses, so it is searched as bytes.
-- Text within it cannot match, because its quotation marks are escaped.
UPDATE "Target" t SET "lastSecurityChangeAt" = c.at
FROM (
    SELECT "targetKey", max("observedAt") AS at FROM "Observation"
    WHERE "driftStatus" = 'CHANGED' AND position('"severity":"security"'::bytea IN summary) > 0
    GROUP BY "targetKey"
) c
WHERE t.key = c."targetKey";

CREATE TABLE "Salt" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Salt_pkey" PRIMARY KEY ("name")
);

-- These are plain hashes of client addresses. The service replaces the marked ones with keyed hashes as it starts.
UPDATE "Watch" SET "clientKey" = 'unkeyed:' || "clientKey";
UPDATE "RegisteredChain" SET "clientKey" = 'unkeyed:' || "clientKey";
TRUNCATE "RateLimit";
