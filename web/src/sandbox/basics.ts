// The worker for the tasks that run no program.

import { serve } from "./worker.ts";

serve("basics.wasm", async () => () => {
  throw new Error("this worker has no runtime");
});
