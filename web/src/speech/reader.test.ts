import { beforeEach, expect, test, vi } from "vitest";

let spoken = [];
let voices = [];
vi.stubGlobal("document", { hidden: false, querySelector: () => null });
vi.stubGlobal("SpeechSynthesisUtterance", function (text) {
  this.text = text;
});
vi.stubGlobal("speechSynthesis", {
  getVoices: () => voices,
  speak: (utterance) => utterance.text && spoken.push(utterance),
  cancel: () => {},
});
const { Reader } = await import("./reader");
const { chooseVoice } = await import("./voices");
const { settings } = await import("../ui/settings");
const { setLanguage } = await import("../text");

let reader = new Reader();
const said = () => spoken.map(({ text }) => text);
const voice = (lang, more = {}) => ({ lang, localService: true, default: false, ...more });

function finishAll() {
  for (const utterance of spoken) utterance.onend();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.advanceTimersByTime(1);
  setLanguage("en");
  settings.patch({ readAloud: true });
  [spoken, voices, reader] = [[], [voice("en-US")], new Reader()];
  reader.allow();
});

test("behind quick bots it drops the oldest moves, but not the prompt", () => {
  reader.tell("1");
  reader.prompt("Your turn");
  for (const move of "23456") reader.tell(move);
  finishAll();
  expect(said()).toEqual(["1", "Your turn", "4", "5", "6"]);
});

test("a prompt waits for the latest news only", () => {
  for (const move of "123") reader.tell(move);
  reader.prompt("Your turn");
  finishAll();
  expect(said()).toEqual(["1", "3", "Your turn"]);
});

test("the answer to a tap is not said once there is something newer", () => {
  reader.tell("Ann hid a row");
  for (const card of ["spades", "hearts"]) reader.remark(card);
  reader.tell("You guessed");
  finishAll();
  expect(said()).toEqual(["Ann hid a row", "You guessed"]);
});

test("it goes on after an utterance that never ends, without what is stale by then", () => {
  reader.tell("A sentence that takes a good while to say.");
  reader.prompt("withdrawn")();
  reader.prompt("Ring the COWBELL");
  reader.tell("stale");
  vi.advanceTimersByTime(11_000);
  finishAll();
  expect(said().slice(1)).toEqual(["Ring the cowbell"]);
});

test("a language's own region comes before the device's default", () => {
  voices = [voice("pt-PT", { default: true }), voice("pt_BR"), voice("en-US")];
  setLanguage("pt-BR");
  expect(chooseVoice()).toBe(voices[1]);
});
