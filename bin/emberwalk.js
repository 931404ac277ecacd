#!/usr/bin/env node
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const command = new URL("../dist/cli/main.js", import.meta.url);

// In a checkout that has not been built yet. Standard output is kept for the command's own result.
if (!existsSync(command)) {
  const cwd = new URL("..", import.meta.url);
  if (!existsSync(new URL("src", cwd))) {
    console.error(
      'Emberwalk was installed without being built. Install it again, and let its "prepare" script run.',
    );
    process.exit(1);
  }
  const build = spawnSync("npm run --silent build", { cwd, shell: true, stdio: ["ignore", 2, 2] });
  if (build.status !== 0) process.exit(1);
}

await import(command.href);
