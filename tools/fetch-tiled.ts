// Usage: npm run fetch-tiled -- <codename>...
import { fetchTiled } from "./tileds.ts";

for (const codename of process.argv.slice(2)) fetchTiled(codename);
