/** One request to a service, tried again after a pause if that may help. Every failure has words for the player. */
import pRetry, { AbortError } from "p-retry";
import { hostOf } from "../servers.ts";

/** When to give up, and when to try again. */
export interface RetryPolicy {
  /** The longest silence. */
  readonly answerSeconds: number;
  /** The first pause. Each is twice the one before. */
  readonly pauseSeconds: number;
  readonly retries: number;
}

export interface RequestOptions {
  readonly signal?: AbortSignal;
  readonly retryPolicy?: RetryPolicy;
}

const USUAL_RETRIES: RetryPolicy = { answerSeconds: 10, pauseSeconds: 0.6, retries: 2 };
const TOO_MANY_REQUESTS = 429;
const SERVER_FAULTS = 500;
/** A server that asks for a longer wait than this is not asked again. */
const LONGEST_WAIT_SECONDS = 5;

/** The server has nothing at that address. A bucket says so with 403. */
export class MissingError extends Error {}

/** `read` parses the body. The message of any error that it throws must complete "The server sent ...". */
export function request<Value>(
  address: string,
  read: (bytes: Uint8Array) => Value,
  { signal, retryPolicy = USUAL_RETRIES }: RequestOptions,
): Promise<Value> {
  const host = hostOf(address);
  const { answerSeconds, pauseSeconds, retries } = retryPolicy;

  async function attempt(): Promise<Value> {
    const { response, bytes } = await download(address, answerSeconds, signal);
    const { ok, status, headers } = response;
    if (status === TOO_MANY_REQUESTS) {
      const seconds = Number(headers.get("retry-after")) || 0;
      const busy = new Error(`${host} is getting too many requests. Try again in a minute.`);
      if (seconds > LONGEST_WAIT_SECONDS) throw new AbortError(busy);
      await new Promise((resume) => setTimeout(resume, seconds * 1000));
      throw busy;
    }
    if (status >= SERVER_FAULTS) throw new Error(`${host} is out of order (${status}). Try again later.`);
    if (status === 403 || status === 404)
      throw new AbortError(new MissingError(`${host} answered ${status}.`));
    if (!ok) throw new AbortError(`${host} refused the request (${status}).`);
    if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64))))
      throw new AbortError(`${host} answered with a web page. The network may want you to sign in first.`);
    try {
      return read(bytes);
    } catch (cause) {
      throw new Error(`${host} sent ${(cause as Error).message}.`, { cause });
    }
  }

  // `maxRetryTime` leaves room to retry after one timeout, but not after two.
  return pRetry(attempt, {
    retries,
    minTimeout: pauseSeconds * 1000,
    maxRetryTime: 1500 * answerSeconds,
    signal,
  });
}

async function download(
  address: string,
  seconds: number,
  signal?: AbortSignal,
): Promise<{ response: Response; bytes: Uint8Array }> {
  if (signal?.aborted) throw new AbortError("Cancelled.");
  // The oldest browsers that the game runs in lack AbortSignal.any.
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  let timer = setTimeout(stop, seconds * 1000);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(stop, seconds * 1000);
      stream.enqueue(chunk);
    },
  });
  signal?.addEventListener("abort", stop);
  try {
    const response = await fetch(address, { signal: stopping.signal, credentials: "omit" });
    const body = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
    return { response, bytes: new Uint8Array(body) };
  } catch (cause) {
    const host = hostOf(address);
    if (stopping.signal.aborted) throw new Error(`${host} did not answer. Try again later.`, { cause });
    if (globalThis.navigator?.onLine === false)
      throw new AbortError("You are offline. Only the places that you have kept can be flown.");
    throw new Error(`${host} could not be reached. Check the connection.`, { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}
