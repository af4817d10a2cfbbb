// Reading aloud in the browser's own voices (B1).

import { interfaceLanguage } from "./text.js";

export const canSpeak = () => "speechSynthesis" in window;

/**
 * Say `text` after whatever is being said, or with `interrupt`, in its place.
 * Everyone in the room hears this: pass a secret only when its owner has just asked for it.
 * @param {string} text
 * @param {{interrupt?: boolean}} [options]
 */
export function speak(text, { interrupt = false } = {}) {
  if (!canSpeak()) return;
  if (interrupt) hush();
  for (const { said, lang } of byLanguage(text)) {
    if (/[\p{L}\p{N}]/u.test(said))
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(said), { lang, voice: voiceFor(lang) }),
      );
  }
}

export function hush() {
  if (canSpeak()) speechSynthesis.cancel();
}

/** @param {string} tag */
const languageOf = (tag) => tag.split(/[-_]/)[0];

/**
 * Some browsers' voices live on their maker's servers; the table's words should stay here.
 * @param {string} tag
 */
function voiceFor(tag) {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(tag));
  return voices.find(({ lang }) => lang.replace("_", "-") === tag) ?? voices[0] ?? null;
}

/**
 * A sentence in pieces, so that the board's words are said in their own language if the device has a voice for it.
 * @param {string} text
 */
function byLanguage(text) {
  const own = document.documentElement.lang;
  const words = [...document.querySelectorAll(/** @type {"span"} */ (".word[lang]"))].filter(
    ({ lang, dataset }) => dataset.text && languageOf(lang) !== languageOf(interfaceLanguage()),
  );
  if (!words.length || !voiceFor(words[0].lang)) return [{ said: text, lang: own }];
  const anyWord = words
    .map(({ dataset }) => (dataset.text ?? "").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
    .sort((a, b) => b.length - a.length)
    .join("|");
  const marked = text.replace(new RegExp(`(^|\\P{LC})(${anyWord})(?!\\p{LC})`, "gu"), "$1\0$2\0");
  return marked.split("\0").map((said, at) => ({ said, lang: at % 2 ? words[0].lang : own }));
}
