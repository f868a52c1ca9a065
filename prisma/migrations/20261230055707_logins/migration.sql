-- AlterTable
ALTER TABLE "Watch" ADD COLUMN     "refreshingUntil" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL,
    "encrypted" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("id")
);
