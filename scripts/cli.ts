import { join } from "node:path";
import { executableSuffix, run, targetFolder } from "./shell.ts";
import { ensureToolchain } from "./toolchain.ts";

/** Builds the `hypso` command and returns its path. */
export function buildCli(profile: "debug" | "release"): string {
  ensureToolchain();
  run("cargo", ["build", "-q", "-p", "hypso-cli", ...(profile === "release" ? ["--release"] : [])]);
  return join(targetFolder, profile, `hypso${executableSuffix}`);
}
