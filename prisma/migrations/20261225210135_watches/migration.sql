-- CreateTable
CREATE TABLE "Watch" (
    "id" TEXT NOT NULL,
    "targetKey" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "clientKey" TEXT NOT NULL,
    "intervalSeconds" INTEGER NOT NULL,
    "webhookUrl" TEXT,
    "webhookSecret" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "baselineId" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "lastCheckedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Watch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL,
    "watchId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "event" BYTEA NOT NULL,
    "status" TEXT NOT NULL,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),
    "outcome" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Watch_targetKey_idx" ON "Watch"("targetKey");

-- CreateIndex
CREATE INDEX "Watch_clientKey_idx" ON "Watch"("clientKey");

-- CreateIndex
CREATE INDEX "Watch_dueAt_idx" ON "Watch"("dueAt");

-- CreateIndex
CREATE INDEX "Delivery_watchId_createdAt_idx" ON "Delivery"("watchId", "createdAt");

-- CreateIndex
CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_targetKey_fkey" FOREIGN KEY ("targetKey") REFERENCES "Target"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_watchId_fkey" FOREIGN KEY ("watchId") REFERENCES "Watch"("id") ON DELETE CASCADE ON UPDATE CASCADE;
