-- CreateTable
CREATE TABLE "Target" (
    "key" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "latestSeq" INTEGER NOT NULL,
    "baselineSeq" INTEGER,
    "lastChangedAt" TIMESTAMPTZ(3),
    "memory" BYTEA,

    CONSTRAINT "Target_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Observation" (
    "targetKey" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "observedAt" TIMESTAMPTZ(3) NOT NULL,
    "status" TEXT NOT NULL,
    "driftStatus" TEXT NOT NULL,
    "itemCount" INTEGER NOT NULL,
    "inventoryHash" TEXT,
    "surfaceHash" TEXT,
    "rulesVersion" TEXT NOT NULL,
    "reportHash" TEXT,
    "snapshotHash" TEXT,
    "summary" BYTEA NOT NULL,
    "details" BYTEA NOT NULL,

    CONSTRAINT "Observation_pkey" PRIMARY KEY ("targetKey","seq")
);

-- CreateTable
CREATE TABLE "Document" (
    "targetKey" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("targetKey","hash")
);

-- CreateTable
CREATE TABLE "RegisteredChain" (
    "digest" TEXT NOT NULL,
    "rootKey" TEXT NOT NULL,
    "leafKey" TEXT NOT NULL,
    "clientKey" TEXT NOT NULL,
    "tokens" BYTEA NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RegisteredChain_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" VARCHAR(255) NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Observation_id_key" ON "Observation"("id");

-- CreateIndex
CREATE INDEX "Observation_targetKey_driftStatus_seq_idx" ON "Observation"("targetKey", "driftStatus", "seq");

-- CreateIndex
CREATE INDEX "RegisteredChain_rootKey_leafKey_idx" ON "RegisteredChain"("rootKey", "leafKey");

-- CreateIndex
CREATE INDEX "RegisteredChain_clientKey_idx" ON "RegisteredChain"("clientKey");

-- CreateIndex
CREATE INDEX "RegisteredChain_expiresAt_idx" ON "RegisteredChain"("expiresAt");

-- AddForeignKey
ALTER TABLE "Observation" ADD CONSTRAINT "Observation_targetKey_fkey" FOREIGN KEY ("targetKey") REFERENCES "Target"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_targetKey_fkey" FOREIGN KEY ("targetKey") REFERENCES "Target"("key") ON DELETE CASCADE ON UPDATE CASCADE;
