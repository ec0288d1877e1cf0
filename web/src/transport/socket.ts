import { language } from "../text";
import type { Hello, Ping, SocketMove } from "../wire";
import type { Feed, FeedListener } from "./interface";

const FIRST_RETRY = 250;
const LONGEST_RETRY = 3000;
const PING_EVERY = 15_000;
const ANSWER_WITHIN = 4000;
const OPEN_WITHIN = 8000;

/** A WebSocket that comes back by itself after a restart, a change of network or a phone's sleep. */
export class Socket implements Feed {
  private socket: WebSocket | null = null;
  private retry = FIRST_RETRY;
  private retryTimer = 0;
  private silenceTimer = 0;
  private readonly pinger = setInterval(() => this.check(), PING_EVERY);
  private readonly listening = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: FeedListener,
  ) {
    const { signal } = this.listening;
    const wake = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", () => this.check(), { signal });
    addEventListener("offline", () => this.check(), { signal });
    this.reconnect();
  }

  send(message: Hello | SocketMove | Ping): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message.type === "hello" ? { ...message, language } : message));
    if (message.type !== "hello") this.expectWithin(ANSWER_WITHIN);
  }

  reconnect(): void {
    this.drop();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.expectWithin(OPEN_WITHIN);
    socket.onopen = () => this.listener.onOpen();
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.silenceTimer);
      const message = JSON.parse(data);
      if (message.type !== "error") this.retry = FIRST_RETRY;
      this.listener.onMessage(message);
    };
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pinger);
    this.drop();
  }

  /** A socket can look open after a sleep and be dead, so only an answer to a ping counts. */
  private check(): void {
    if (this.socket) this.send({ type: "ping" });
    else this.reconnect();
  }

  private expectWithin(milliseconds: number): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = setTimeout(() => this.lost(), milliseconds);
  }

  private lost(): void {
    this.drop();
    // The jitter spreads out a restarted server's returning players.
    this.retryTimer = setTimeout(() => this.reconnect(), this.retry * (0.5 + Math.random()));
    this.retry = Math.min(this.retry * 1.6, LONGEST_RETRY);
    this.listener.onLost();
  }

  private drop(): void {
    clearTimeout(this.retryTimer);
    clearTimeout(this.silenceTimer);
    const { socket } = this;
    if (!socket) return;
    this.socket = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
}
