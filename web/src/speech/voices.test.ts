import { expect, test, vi } from "vitest";
import { chooseVoice } from "./voices";

test("a novelty voice comes last, though WebKit marks every voice as the default", () => {
  const voices = [
    "com.apple.speech.synthesis.voice.Albert",
    "com.apple.speech.synthesis.voice.BadNews",
    "com.apple.eloquence.en-GB.Grandma",
    "com.apple.voice.compact.en-US.Samantha",
  ].map((voiceURI) => ({ voiceURI, lang: "en-US", localService: true, default: true }));
  voices[2].lang = "en-GB";
  vi.stubGlobal("speechSynthesis", { getVoices: () => voices });
  expect(chooseVoice()).toBe(voices[3]);
});
