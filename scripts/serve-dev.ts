import { serve } from "@/cli/operator/serve";

await serve({ dev: true });
process.exit();
