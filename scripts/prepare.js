// npm runs this before it packs the package, as it also does to install it from a git URL. It runs
// it after installing a checkout's own dependencies too, and then there is nothing to do.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";

const root = new URL("../", import.meta.url);
const { npm_command: command = "", npm_config_local_prefix: project = "." } = process.env;

if (["pack", "publish"].includes(command) || realpathSync(project) !== realpathSync(root)) {
  // The tools that build it belong in its own folder, even when it is being installed with --global.
  const env = { ...process.env, npm_config_global: "false" };
  // Standard output is kept for npm's own result, such as the tarball's name.
  const build = spawnSync("npm run --silent build:package", {
    cwd: root,
    shell: true,
    env,
    stdio: ["ignore", 2, 2],
  });
  process.exit(build.status ?? 1);
}
