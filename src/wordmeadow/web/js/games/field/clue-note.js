// A captain's clue in the making: its word, its number, and the cards that they have picked out.

import { useKept } from "../../lib/kept.js";

/** @typedef {{word: string, numeral: string, meant: number[]}} ClueNote */

/**
 * It is the seat's note, so it outlasts a reload and is hidden whenever the seat's secret is.
 * A big screen that types for a captain is sent no note, and keeps what it typed by itself.
 * @param {import("../../session/types.js").Session} session
 * @param {string} seat
 * @param {boolean} dictating
 * @returns {[ClueNote, (changes: Partial<ClueNote>) => void]}
 */
export function useClueNote(session, seat, dictating) {
  const occasion = [session.key, session.room.game, session.game?.turn, seat].join();
  /** @type {ReturnType<typeof useKept<{occasion: string, parts: string[]}>>} */
  const [dictated, dictate] = useKept("dictated");
  const typedHere = dictated?.occasion === occasion ? dictated.parts : null;
  const noted = session.you.looking === seat ? session.note : null;
  const [word = "", numeral = "", cards = ""] = (dictating ? typedHere : noted) ?? [];
  const note = { word, numeral, meant: (cards.match(/\d+/g) ?? []).map(Number) };

  /** @param {Partial<ClueNote>} changes */
  function write(changes) {
    const next = { ...note, ...changes };
    const parts = [next.word, next.numeral, next.meant.join()];
    if (dictating) dictate({ occasion, parts });
    else session.keepNote(seat, parts);
  }
  return [note, write];
}

/** @type {(cards: number[], card: number) => number[]} */
export const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
