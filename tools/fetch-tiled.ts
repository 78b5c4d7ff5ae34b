// Usage: npm run fetch-tiled -- <codename>...
// Tiled's own maps come from the last of these releases.
import { fetchTiled, fetchTiledMaps } from "./tileds.ts";

const codenames = process.argv.slice(2);
codenames.forEach(fetchTiled);
codenames.slice(-1).forEach(fetchTiledMaps);
