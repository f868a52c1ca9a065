import { authorizeTool } from "./authorize-tool";
import { demoDelegation } from "./demo";
import { verifyDelegation } from "./verify-delegation";
import { verifyJws } from "./verify-jws";
import { verifyToken } from "./verify-token";
import { verifyTool } from "./verify-tool";

export const delegationOperations = {
  verifyDelegation,
  authorizeTool,
  verifyTool,
  verifyToken,
  verifyJws,
  demoDelegation,
};
