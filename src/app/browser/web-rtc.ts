/** The network in a browser. PeerJS finds the other end and makes the reliable channel, and the lossy one is added beside it. */
import { type DataConnection, Peer, SocketEventType } from "peerjs";
import * as v from "valibot";
import { iceServersIn, LAN_ADDRESS_PATH, OWN_PEERS, PUBLIC_ICE } from "../../content/servers.ts";
import type { Link } from "../../net/channel.ts";
import { isThisMachine, newAddress } from "../../net/invitation.ts";
import type { Network, NetworkTrouble, ServerTrouble } from "../crew/network.ts";

const SECONDS = { server: 8, connection: 15, retry: 4, parting: 0.3 } as const;
/** Both ends make it with the same id, so it needs no second introduction. */
const LOSSY: RTCDataChannelInit = { negotiated: true, id: 100, ordered: false, maxRetransmits: 0 };
/** A packet that would wait behind more than this is stale by the time it goes. */
const MOST_QUEUED_BYTES = 16_000;
const MOST_UNOPENED = 8;
const PORTS: Readonly<Record<string, number>> = { "http:": 80, "https:": 443 };

/** PeerJS throws at an offer of any other shape, and anyone who knows the host's address can send one. */
const Signal = v.variant("type", [
  v.object({
    type: v.literal("OFFER"),
    payload: v.object({
      type: v.literal("data"),
      serialization: v.literal("raw"),
      connectionId: v.string(),
      sdp: v.object({ type: v.literal("offer"), sdp: v.string() }),
    }),
  }),
  v.object({ type: v.picklist(["ANSWER", "CANDIDATE"]), payload: v.object({ connectionId: v.string() }) }),
  v.object({ type: v.literal("ERROR"), payload: v.object({ msg: v.string() }) }),
  v.object({ type: v.picklist(["OPEN", "ID-TAKEN", "INVALID-KEY", "EXPIRE"]) }),
]);

function after(seconds: number, action: () => void): () => void {
  const timer = setTimeout(action, 1000 * seconds);
  return () => clearTimeout(timer);
}

function linkOf(connection: DataConnection): Link {
  const lossy = connection.peerConnection.createDataChannel("packets", LOSSY);
  lossy.binaryType = "arraybuffer";
  return {
    send(bytes, isReliable) {
      if (isReliable && connection.open) connection.send(bytes);
      if (!isReliable && lossy.readyState === "open" && lossy.bufferedAmount < MOST_QUEUED_BYTES)
        lossy.send(bytes as Uint8Array<ArrayBuffer>);
    },
    close: () => connection.close(),
    listen(onData, onClose) {
      connection.on("data", (data) => onData(data, true)).on("close", onClose);
      lossy.addEventListener("message", ({ data }) => onData(data, false));
    },
  };
}

export class WebRtcNetwork implements Network {
  readonly now = (): number => performance.now() / 1000;
  private peer: Peer | null = null;
  private isClosed = false;

  constructor(
    private readonly peers: string,
    private readonly ice: string | null,
  ) {
    window.addEventListener("pagehide", () => this.peer?.destroy());
  }

  /** With `--lan`, the command has an address that other machines can reach, which this page's may not be. */
  async linkPage(): Promise<string> {
    if (this.peers !== OWN_PEERS || !isThisMachine(location.href)) return location.href;
    const answer = await fetch(LAN_ADDRESS_PATH).catch(() => null);
    return (answer?.ok && (await answer.text())) || location.href;
  }

  /** It keeps trying to reach the server, since a phone drops the socket while its owner pastes the link. */
  listen(
    address: string,
    onLink: (link: Link) => void,
    onState: (trouble: ServerTrouble | null) => void,
  ): void {
    const peer = this.register(address, onState, () =>
      after(SECONDS.retry, () => {
        if (this.isClosed) return;
        if (peer?.destroyed) this.listen(address, onLink, onState);
        else if (peer?.disconnected) peer.reconnect();
      }),
    );
    let unopened = 0;
    peer?.on("connection", (connection) => {
      if (unopened === MOST_UNOPENED) return connection.close();
      unopened++;
      const cancel = after(SECONDS.connection, () => {
        unopened--;
        connection.close();
      });
      connection.once("open", () => {
        cancel();
        unopened--;
        onLink(linkOf(connection));
      });
    });
  }

  connect(address: string, onLink: (link: Link) => void, onTrouble: (trouble: NetworkTrouble) => void): void {
    let isSettled = false;
    const fail = (trouble: NetworkTrouble | null): void => {
      if (trouble && !isSettled && !this.isClosed) onTrouble(trouble);
    };
    const peer = this.register(newAddress(), fail);
    peer?.on("error", ({ type }) => type === "peer-unavailable" && fail("noHost"));
    peer?.once("open", () => {
      const connection = peer.connect(address, { serialization: "raw", reliable: true });
      // A host that answers has an address that works, so what is missing is a way through.
      const giveUp = (): void =>
        fail(connection.peerConnection?.remoteDescription === null ? "noHost" : "noRoute");
      after(SECONDS.connection, giveUp);
      connection.on("error", giveUp).once("open", () => {
        isSettled = true;
        onLink(linkOf(connection));
        peer.disconnect();
      });
    });
  }

  close(): void {
    this.isClosed = true;
    after(SECONDS.parting, () => this.peer?.destroy());
  }

  /** Null in a browser with no WebRTC. */
  private register(
    address: string,
    onState: (trouble: ServerTrouble | null) => void,
    onLost?: () => void,
  ): Peer | null {
    const tell = (trouble: ServerTrouble | null): void => {
      if (!this.isClosed) onState(trouble);
    };
    if (typeof RTCPeerConnection === "undefined") {
      after(0, () => tell("unsupported"));
      return null;
    }
    const { hostname, port, pathname, protocol } = new URL(this.peers, location.href);
    const { ice } = this;
    const peer = new Peer(address, {
      host: hostname,
      port: Number(port) || PORTS[protocol],
      path: pathname,
      secure: protocol === "https:",
      ...(ice !== PUBLIC_ICE && { config: { iceServers: ice ? iceServersIn(ice) : [] } }),
    });
    this.peer = peer;
    const [handle] = peer.socket.listeners(SocketEventType.Message);
    peer.socket.removeAllListeners(SocketEventType.Message);
    peer.socket.on(SocketEventType.Message, (signal) => v.is(Signal, signal) && handle(signal));
    const cancel = after(SECONDS.server, () => peer.destroy());
    peer.on("open", () => {
      cancel();
      tell(null);
    });
    peer.on("error", ({ type }) => type === "browser-incompatible" && tell("unsupported"));
    peer.on("disconnected", () => {
      tell("noServer");
      onLost?.();
    });
    return peer;
  }
}
