/** Every sound is made here from oscillators and noise, so there is nothing to download. */
import { settings } from "./ui";

const VOLUME = 0.5;
let audio: AudioContext | undefined;
let noiseBuffer: AudioBuffer | undefined;

/** Plays the parts of one cue, each timed from `start`. */
class Synth {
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

  /** Noise, filtered to a band that glides through `pitches`. */
  hiss(pitches: number[], length: number, level: number, voice: Voice = {}): void {
    noiseBuffer ??= noise(this.context);
    const source = new AudioBufferSourceNode(this.context, { buffer: noiseBuffer, loop: true });
    this.play(source, length, level, { ...voice, band: pitches });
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
    this.hiss([3200], 0.03, level, { at });
  }

  private glide(param: AudioParam, values: number[], length: number, { at = 0 }: Voice): void {
    const step = length / (values.length - 1);
    values.forEach((value, i) => {
      if (i === 0) param.setValueAtTime(value, this.start + at);
      else param.exponentialRampToValueAtTime(value, this.start + at + i * step);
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
    envelope.gain.linearRampToValueAtTime(level * VOLUME, start + (voice.attack ?? 0.004));
    envelope.gain.exponentialRampToValueAtTime(0.002, start + length);
    let last: AudioNode = source;
    if (voice.band) {
      const filter = new BiquadFilterNode(this.context, { type: "bandpass", Q: 1.4 });
      this.glide(filter.frequency, voice.band, length, voice);
      last = source.connect(filter);
    }
    last.connect(envelope).connect(this.context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

interface Voice {
  /** Seconds after the cue starts. */
  at?: number;
  wave?: OscillatorType;
  /** Seconds to reach full strength. */
  attack?: number;
  /** The frequencies that a band-pass filter glides through, which sounds like a vowel. */
  band?: number[];
}

function noise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return buffer;
}

const CUES = {
  turn: (synth) => synth.notes([659, 880], 0.11, 0.25),
  place: (synth) => {
    synth.hiss([1900, 700], 0.09, 0.6);
    synth.tone([170, 90], 0.09, 0.4);
  },
  flip: (synth) => synth.hiss([1300, 4200], 0.13, 0.35, { attack: 0.05 }),
  shuffle: (synth) => {
    for (let i = 0; i < 11; i++) synth.hiss([2200 + i * 110], 0.05, 0.35, { at: i * 0.045 });
  },
  refuse: (synth) => synth.tone([220, 165], 0.16, 0.3, { wave: "triangle" }),
  call: (synth) => synth.notes([523, 784, 1047], 0.06, 0.18),
  magnet: (synth) =>
    synth.tone([110, 160, 130, 260, 200, 440], 0.5, 0.3, {
      wave: "sawtooth",
      band: [400, 1200],
      attack: 0.2,
    }),
  milk: (synth) => {
    for (const at of [0, 0.13]) synth.tone([320, 900], 0.12, 0.35, { at });
  },
  beef: (synth) => synth.notes([196, 262, 330, 392], 0.06, 0.3),
  pass: (synth) => synth.hiss([400, 2400, 500], 0.75, 0.5, { attack: 0.3 }),
  bell: (synth) => synth.clank(0, 0.3),
  ring: (synth) => {
    for (let i = 0; i < 6; i++) synth.clank(i * 0.19, i % 2 ? 0.22 : 0.32);
  },
  win: (synth) => synth.notes([523, 659, 784, 1047, 784, 1047], 0.11, 0.3),
  lose: (synth) => synth.notes([392, 349, 330, 262], 0.18, 0.22),
  moo: (synth) =>
    synth.tone([118, 152, 148, 138, 104], 1.2, 0.9, {
      wave: "sawtooth",
      band: [220, 420, 780, 560, 260],
      attack: 0.45,
    }),
  cluck: (synth) => {
    for (const at of [0, 0.14])
      synth.tone([430, 300], 0.09, 0.6, { at, wave: "sawtooth", band: [1100, 700] });
    synth.tone([420, 760, 640], 0.3, 0.6, {
      at: 0.32,
      wave: "sawtooth",
      band: [900, 1700, 1200],
      attack: 0.06,
    });
  },
} satisfies Record<string, (synth: Synth) => void>;

export type Cue = keyof typeof CUES;

/** Plays a cue, after `delay` milliseconds, unless sound is off. */
export function sound(cue: Cue, delay = 0): void {
  if (!settings.get().sound || audio?.state !== "running") return;
  CUES[cue](new Synth(audio, audio.currentTime + delay / 1000));
}

// Browsers let sound start only from a gesture, and a phone suspends it again when it sleeps.
function resumeAudio(): void {
  if (!settings.get().sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, resumeAudio);
