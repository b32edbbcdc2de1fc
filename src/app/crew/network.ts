/** What a crew needs of the network. browser/web-rtc.ts is the real one. */
import type { Link, Now } from "../../net/channel.ts";

export type ServerTrouble = "unsupported" | "noServer";
/** The introduction server may also know no such host, or introduce one that cannot be reached. */
export type NetworkTrouble = ServerTrouble | "noHost" | "noRoute";

export interface Network {
  readonly now: Now;
  /** The page that links are made of. */
  linkPage(): Promise<string>;
  /** Waits for guests at an address. `onState` is given null each time the introduction server has been reached. */
  listen(
    address: string,
    onLink: (link: Link) => void,
    onState: (trouble: ServerTrouble | null) => void,
  ): void;
  connect(address: string, onLink: (link: Link) => void, onTrouble: (trouble: NetworkTrouble) => void): void;
  /** Closes every link, once what has been sent has had time to go. */
  close(): void;
}
