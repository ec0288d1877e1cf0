/** Every sound is made here from oscillators and noise, so there is nothing to download. */
import { settings } from "./ui";

const VOLUME = 0.5;
let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** A sound in the making, from which voices start after `at` seconds. */
class Mix {
  constructor(
    private readonly context: AudioContext,
    private readonly start: number,
  ) {}

  /** A note that glides through `pitches` and dies away. */
  tone(pitches: number[], length: number, level: number, voice: Voice = {}): void {
    const source = new OscillatorNode(this.context, { type: voice.wave ?? "sine" });
    this.glide(source.frequency, pitches, length, voice);
    this.play(source, length, level, voice);
  }

  /** A brush of noise whose colour glides through `pitches`. */
  swish(pitches: number[], length: number, level: number, voice: Voice = {}): void {
    hiss ??= noise(this.context);
    const source = new AudioBufferSourceNode(this.context, { buffer: hiss, loop: true });
    this.play(source, length, level, { ...voice, mouth: pitches });
  }

  notes(pitches: number[], gap: number, level: number, from = 0): void {
    pitches.forEach((pitch, i) => {
      this.tone([pitch], 0.4, level, { at: from + i * gap, wave: "triangle" });
    });
  }

  /** Struck metal: partials that are out of tune with each other. */
  clank(at: number, level: number): void {
    [562, 845, 1310, 2140].forEach((pitch, i) => {
      this.tone([pitch], 0.75 - i * 0.15, level / (i + 1), { at, wave: "triangle" });
    });
    this.swish([3200], 0.03, level, { at });
  }

  private glide(param: AudioParam, values: number[], length: number, { at = 0 }: Voice): void {
    values.forEach((value, i) => {
      if (i === 0) param.setValueAtTime(value, this.start + at);
      else
        param.exponentialRampToValueAtTime(
          value,
          this.start + at + (length * i) / (values.length - 1),
        );
    });
  }

  private play(
    source: AudioScheduledSourceNode,
    length: number,
    level: number,
    voice: Voice,
  ): void {
    const start = this.start + (voice.at ?? 0);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level * VOLUME, start + (voice.swell ?? 0.004));
    envelope.gain.exponentialRampToValueAtTime(0.002, start + length);
    let last: AudioNode = source;
    if (voice.mouth) {
      const filter = new BiquadFilterNode(this.context, { type: "bandpass", Q: 1.4 });
      this.glide(filter.frequency, voice.mouth, length, voice);
      last = source.connect(filter);
    }
    last.connect(envelope).connect(this.context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

interface Voice {
  at?: number;
  wave?: OscillatorType;
  /** Seconds to reach full strength. */
  swell?: number;
  /** The band that is let through, as it glides: this is what makes a vowel. */
  mouth?: number[];
}

function noise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

const CUES = {
  turn: (mix) => mix.notes([659, 880], 0.11, 0.25),
  place: (mix) => {
    mix.swish([1900, 700], 0.09, 0.6);
    mix.tone([170, 90], 0.09, 0.4);
  },
  flip: (mix) => mix.swish([1300, 4200], 0.13, 0.35, { swell: 0.05 }),
  shuffle: (mix) => {
    for (let i = 0; i < 11; i++) mix.swish([2200 + i * 110], 0.05, 0.35, { at: i * 0.045 });
  },
  refuse: (mix) => mix.tone([220, 165], 0.16, 0.3, { wave: "triangle" }),
  call: (mix) => mix.notes([523, 784, 1047], 0.06, 0.18),
  magnet: (mix) =>
    mix.tone([110, 160, 130, 260, 200, 440], 0.5, 0.3, {
      wave: "sawtooth",
      mouth: [400, 1200],
      swell: 0.2,
    }),
  milk: (mix) => {
    for (const at of [0, 0.13]) mix.tone([320, 900], 0.12, 0.35, { at });
  },
  beef: (mix) => mix.notes([196, 262, 330, 392], 0.06, 0.3),
  pass: (mix) => mix.swish([400, 2400, 500], 0.75, 0.5, { swell: 0.3 }),
  bell: (mix) => mix.clank(0, 0.3),
  ring: (mix) => {
    for (let i = 0; i < 6; i++) mix.clank(i * 0.19, i % 2 ? 0.22 : 0.32);
  },
  win: (mix) => mix.notes([523, 659, 784, 1047, 784, 1047], 0.11, 0.3),
  lose: (mix) => mix.notes([392, 349, 330, 262], 0.18, 0.22),
  moo: (mix) =>
    mix.tone([118, 152, 148, 138, 104], 1.2, 0.9, {
      wave: "sawtooth",
      mouth: [220, 420, 780, 560, 260],
      swell: 0.45,
    }),
  cluck: (mix) => {
    for (const at of [0, 0.14])
      mix.tone([430, 300], 0.09, 0.6, { at, wave: "sawtooth", mouth: [1100, 700] });
    mix.tone([420, 760, 640], 0.3, 0.6, {
      at: 0.32,
      wave: "sawtooth",
      mouth: [900, 1700, 1200],
      swell: 0.06,
    });
  },
} satisfies Record<string, (mix: Mix) => void>;

export type Cue = keyof typeof CUES;

/** Plays a cue, after `delay` milliseconds, unless sound is off. */
export function sound(cue: Cue, delay = 0): void {
  if (!settings.get().sound || audio?.state !== "running") return;
  CUES[cue](new Mix(audio, audio.currentTime + delay / 1000));
}

// Browsers let sound start only from a gesture, and a phone suspends it again when it sleeps.
function wake(): void {
  if (!settings.get().sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
