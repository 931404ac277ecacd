// Builds what only the published package needs: its type declarations, and `emberwalk/particles`.
import path from "node:path";
import { writeDeclarations } from "./package/declarations";
import { writeParticleLibrary } from "./package/particle-library";
import { PACKAGE_FOLDER } from "./package-folder";

await writeParticleLibrary(path.join(PACKAGE_FOLDER, "dist/particles"));
writeDeclarations(path.join(PACKAGE_FOLDER, "dist/types"));
