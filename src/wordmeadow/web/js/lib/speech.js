// Reading aloud in the browser's own voice (B1).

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
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  // Some browsers' voices live on their maker's servers; the table's words should stay here.
  utterance.voice =
    speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (canSpeak()) speechSynthesis.cancel();
}
