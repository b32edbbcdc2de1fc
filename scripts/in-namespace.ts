/**
 * Runs a command in a network namespace of its own, with one address and no way out. Browsers need an address besides
 * loopback before WebRTC will connect, and there nothing that they send can leave the machine.
 * Where no namespace can be made, it runs the command as it is, and the tests that need one are skipped.
 */
import { spawnSync } from "node:child_process";

const ADDRESS = "10.92.0.1";
const SET_UP = [
  "ip link set lo up",
  "ip link add near type veth peer name far",
  `ip address add ${ADDRESS}/24 dev near`,
  "ip link set near up",
  "ip link set far up",
  "ip route add default dev near",
].join(" && ");

const command = process.argv.slice(2);
const isRoot = process.getuid?.() === 0;
const inNamespace = (script: string): string[] => [
  ...(isRoot ? [] : ["--map-root-user"]),
  "--net",
  "sh",
  "-c",
  script,
  "sh",
];
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`, RIDGELINE_NAMESPACE: ADDRESS };

const canIsolate = spawnSync("unshare", inNamespace(SET_UP), { env }).status === 0;
if (!canIsolate)
  console.log("No network namespace can be made here, so the tests of flying together are skipped.");
const { status } = canIsolate
  ? spawnSync("unshare", [...inNamespace(`${SET_UP} && exec "$@"`), ...command], { env, stdio: "inherit" })
  : spawnSync(command[0], command.slice(1), { stdio: "inherit", shell: process.platform === "win32" });
process.exitCode = status ?? 1;
