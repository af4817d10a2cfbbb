// Quiet sounds, synthesised so that there is nothing to download: a wooden xylophone in one scale.

import { preferences } from "./preferences.js";

const MIDDLE_C = 261.63;

/** Each tune is its notes in semitones above middle C, the gap between them and how long each rings. */
const TUNES = {
  pick: { notes: [16], gap: 0, ring: 0.06 },
  place: { notes: [0], gap: 0, ring: 0.1 },
  turn: { notes: [7, 12], gap: 0.04, ring: 0.06 },
  message: { notes: [19], gap: 0, ring: 0.2 },
  yourTurn: { notes: [12, 19], gap: 0.13, ring: 0.5 },
  right: { notes: [12, 16, 19], gap: 0.08, ring: 0.4 },
  wrong: { notes: [4, -3], gap: 0.15, ring: 0.35 },
  win: { notes: [7, 12, 16, 19, 24], gap: 0.1, ring: 0.7 },
  lose: { notes: [4, 0, -3, -8], gap: 0.18, ring: 0.6 },
};

/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioContext | undefined} */
let audio;

// Browsers let sound start only inside a tap or a key press.
function wake() {
  if (!preferences().sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });

/** @param {Tune} tune */
export function play(tune) {
  if (!preferences().sound || audio?.state !== "running") return;
  const { notes, gap, ring } = TUNES[tune];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: MIDDLE_C * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.09, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

/** Two short pulses, on phones that can. */
export function buzz() {
  if (preferences().sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([40, 70, 40]);
}
