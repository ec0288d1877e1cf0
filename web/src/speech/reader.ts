/** Says one line at a time, and drops old news so as not to fall behind the game. */
import { type Settings, settings } from "../ui/settings";
import { chooseVoice, synthesis } from "./voices";

const MOST_WAITING = 3;
const STALE_MS = 7000;
const HURRIED_RATE = 1.25;

interface Line {
  text: string;
  kind: "news" | "remark" | "prompt";
  at: number;
}

const isNews = ({ kind }: Line) => kind === "news";

export const isReading = ({ readAloud, sound }: Settings = settings.get()): boolean =>
  readAloud && sound;

/** Some voices spell out a word in capitals. */
const pronounceable = (text: string) => text.replace(/\p{Lu}{4,}/gu, (word) => word.toLowerCase());

export class Reader {
  private waiting: Line[] = [];
  /** The utterance is held because Chromium sends no events for one that was garbage-collected. */
  private current: { line: Line; utterance: SpeechSynthesisUtterance } | null = null;
  private timer: number | undefined;
  private allowed = false;

  /** Call it during a tap or a key press, as browsers block speech until it starts in a gesture. */
  allow(): void {
    if (this.allowed || !isReading() || !synthesis()) return;
    this.allowed = true;
    synthesis()?.speak(new SpeechSynthesisUtterance(""));
    this.resume();
  }

  /** Queues news of something that happened in the game, and drops any waiting remark. */
  tell(text: string): void {
    if (!text || document.hidden) return;
    const dropped = this.waiting.filter(isNews).slice(0, 1 - MOST_WAITING);
    this.add(text, "news", (line) => line.kind === "remark" || dropped.includes(line));
  }

  /** Queues the response to a tap, such as the card entered, in place of the last remark. */
  remark(text: string): void {
    if (!document.hidden) this.add(text, "remark", ({ kind }) => kind === "remark");
  }

  /**
   * Queues a prompt. To be in time, it drops all waiting news but the latest. Call the returned
   * function once the prompt no longer applies.
   */
  prompt(text: string): () => void {
    const latest = this.waiting.filter(isNews).at(-1) ?? this.current?.line;
    const added = this.add(text, "prompt", (line) => isNews(line) && line !== latest);
    return () => this.drop((line) => line === added);
  }

  stop(): void {
    this.drop(() => true);
  }

  /** Starts on the next line, if nothing is being said and there is a voice to say it. */
  resume(): void {
    if (this.current || !this.allowed || document.hidden) return;
    this.waiting = this.waiting.filter(
      ({ kind, at }) => kind === "prompt" || performance.now() - at < STALE_MS,
    );
    const voice = this.waiting.length > 0 && chooseVoice();
    const line = voice && this.waiting.shift();
    if (!line) return;
    const utterance = new SpeechSynthesisUtterance(pronounceable(line.text));
    utterance.voice = voice;
    utterance.lang = voice.lang.replaceAll("_", "-");
    utterance.rate = isNews(line) && this.waiting.length > 0 ? HURRIED_RATE : 1;
    utterance.onend = utterance.onerror = () => {
      if (this.current?.utterance !== utterance) return;
      clearTimeout(this.timer);
      this.current = null;
      this.resume();
    };
    this.current = { line, utterance };
    // A phone call or a sleep can end an utterance with no event.
    this.timer = setTimeout(() => this.skip(), 4000 + 150 * line.text.length);
    synthesis()?.speak(utterance);
  }

  private add(text: string, kind: Line["kind"], isOutdated: (line: Line) => boolean) {
    if (!text || !isReading()) return;
    const added = { text, kind, at: performance.now() };
    this.waiting.push(added);
    this.drop((line) => line !== added && isOutdated(line));
    return added;
  }

  /** Drops these lines, breaking off if one is being said, and goes on with the rest. */
  private drop(isDropped: (line: Line) => boolean): void {
    this.waiting = this.waiting.filter((line) => !isDropped(line));
    if (this.current && isDropped(this.current.line)) this.skip();
    else this.resume();
  }

  private skip(): void {
    if (!this.current) return;
    clearTimeout(this.timer);
    this.current = null;
    synthesis()?.cancel();
    this.resume();
  }
}

export const reader = new Reader();
