-- AlterTable
ALTER TABLE "Target" ADD COLUMN     "selfReported" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "shareId" TEXT,
ADD COLUMN     "storedBytes" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "workspaceId" TEXT;

-- AlterTable
ALTER TABLE "Watch" ADD COLUMN     "credential" TEXT,
ADD COLUMN     "credentialKind" TEXT,
ADD COLUMN     "needsLogin" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "paused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "workspaceId" TEXT;

-- CreateTable
CREATE TABLE "Workspace" (
    "id" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "clientKey" TEXT NOT NULL,
    "keyShown" BOOLEAN NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Workspace_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Workspace_keyHash_key" ON "Workspace"("keyHash");

-- CreateIndex
CREATE INDEX "Workspace_clientKey_idx" ON "Workspace"("clientKey");

-- CreateIndex
CREATE UNIQUE INDEX "Target_shareId_key" ON "Target"("shareId");

-- CreateIndex
CREATE INDEX "Target_workspaceId_idx" ON "Target"("workspaceId");

-- CreateIndex
CREATE INDEX "Watch_workspaceId_idx" ON "Watch"("workspaceId");

-- CreateIndex
CREATE INDEX "Watch_baselineId_idx" ON "Watch"("baselineId");

-- AddForeignKey
ALTER TABLE "Target" ADD CONSTRAINT "Target_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
