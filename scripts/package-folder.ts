import path from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE_FOLDER = path.resolve(fileURLToPath(import.meta.url), "../..");
