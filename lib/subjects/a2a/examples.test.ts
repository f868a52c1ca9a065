import { expect, it } from "vitest";
import { A2A_EXAMPLES, judgeExample } from "./examples";

it("each example shows what it says", async () => {
  const [signed, altered, hybrid, poisoned] = await Promise.all(A2A_EXAMPLES.map(judgeExample));
  expect(signed).toMatchObject({ findings: [], signatures: [{ tiedToOrigin: true }] });
  expect(altered).toMatchObject({ signatures: [{ status: "INVALID" }], drift: { severity: "security" } });
  expect(hybrid.signatures).toMatchObject([{ status: "VALID", unsignedCriticalFields: ["/url"] }]);
  expect(poisoned.signatures).toMatchObject([{ status: "VALID", tiedToOrigin: false }]);
  expect(poisoned.findings[0]).toMatchObject({
    category: "risk",
    severity: "high",
    subject: "track-shipment",
  });
});
