import { LOCALE, language } from "../text";

/** The speech synthesiser, which some in-app browsers lack. */
export const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Android writes `en_GB`. */
const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.replaceAll("_", "-").toLowerCase();

/**
 * Apple's novelty voices, such as Bubbles, and its robotic Eloquence ones. WebKit marks every voice
 * as the default, and translates their names, so they are recognised by their URIs.
 */
const NOVELTY =
  /eloquence|speech\.synthesis\.voice\.(albert|badnews|bahh|bells|boing|bubbles|cellos|deranged|fred|goodnews|hysterical|junior|kathy|organ|princess|ralph|trinoids|whisper|zarvox)/i;

/**
 * The best voice for the page's language. Only on-device voices are used, as a remote voice would
 * send names and cards to its provider. Some browsers list none until `voiceschanged`.
 */
export function chooseVoice(): SpeechSynthesisVoice | undefined {
  const [base] = language.split("-");
  const rank = (voice: SpeechSynthesisVoice) =>
    8 * Number(!NOVELTY.test(voice.voiceURI)) +
    4 * Number(tagOf(voice) === language.toLowerCase()) +
    2 * Number(voice.default) +
    Number(tagOf(voice) === LOCALE.toLowerCase());
  return synthesis()
    ?.getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === base)
    .sort((a, b) => rank(b) - rank(a))[0];
}
