// The worker for JavaScript.

import { library } from "generated:node";
import { load } from "./quickjs.ts";
import { serve } from "./worker.ts";

serve("judging.wasm", (files) => load(files, library));
