// The avatars: things of the meadow. Each has an outline of its own, so colour is never what tells two apart.

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

const [DARK, LIGHT] = ["#22200f", "#fffdf6"];

/**
 * @typedef {object} Picture Drawn on a grid of 24.
 * @property {string} ground
 * @property {string} ink
 * @property {string[]} shapes
 * @property {string[]} holes Drawn over the shapes, in the colour of the ground.
 */

/** @type {(ground: string, ink: string, shapes: string[], holes?: string[]) => Picture} */
const picture = (ground, ink, shapes, holes = []) => ({ ground, ink, shapes, holes });

export const PICTURES = {
  fox: picture(
    "#f58a2e",
    DARK,
    ["M3 2.5 9 7h6l6-4.5V13l-9 9.5L3 13z"],
    [oval(8.3, 12, 1.4), oval(15.7, 12, 1.4), oval(12, 17.5, 1.5, 1.1)],
  ),
  fish: picture(
    "#1f66c9",
    LIGHT,
    [oval(14.5, 12, 8.5, 6), "M9 12 1 5.5q2 6.5 0 13z", "M10 8q2-6 7-1z"],
    [oval(18.5, 10.8, 1.4)],
  ),
  bee: picture(
    "#ffd93b",
    DARK,
    [oval(12.5, 15.5, 9, 6), oval(9, 5.5, 2.8, 3.8), oval(15.2, 6, 2.4, 3.2), "M4.5 13.5.5 15.5l4 2z"],
    ["M7.5 10h2.2v12H7.5zM12 9.5h2.2V22H12z", oval(18, 14.3, 1.1)],
  ),
  frog: picture(
    "#5ec46b",
    DARK,
    [oval(12, 15, 10.5, 6.5), oval(6.8, 7.5, 4), oval(17.2, 7.5, 4)],
    [oval(6.8, 7.5, 1.8), oval(17.2, 7.5, 1.8), "M5.5 14q6.5 3 13 0-6.5 8.5-13 0z"],
  ),
  butterfly: picture(
    "#7140b8",
    LIGHT,
    [
      "M11 12C9 3 1 1 1 6.5S5 13 11 13C3 13 2 21 6.5 21S11 17 11 12z",
      "M13 12c2-9 10-11 10-5.5S19 13 13 13c8 0 9 8 4.5 8S13 17 13 12z",
      oval(12, 13, 1.5, 6.5),
    ],
    [oval(5.2, 8, 1.6), oval(18.8, 8, 1.6)],
  ),
  toadstool: picture(
    "#cc2f27",
    LIGHT,
    ["M1.5 13a10.5 11 0 0 1 21 0z", "M9.5 14.2h5l1.2 8H8.3z"],
    [oval(7, 9.3, 1.7), oval(12.2, 5.8, 1.7), oval(16.8, 9.6, 1.7)],
  ),
  rabbit: picture(
    "#f4eee0",
    DARK,
    [oval(12, 17, 7, 5.8), oval(8.5, 7, 2.5, 6.5), oval(15.5, 7, 2.5, 6.5)],
    [oval(9.2, 16, 1.1), oval(14.8, 16, 1.1), oval(12, 19, 1.3, 0.9)],
  ),
  moon: picture("#1d2757", "#ffe9a0", ["M21.5 15.5A10.2 10.2 0 1 1 9 2.2a9.3 9.3 0 0 0 12.5 13.3z"]),
  tulip: picture("#ffb0cd", DARK, [
    "M5.5 2 9 5.5l3-4.5 3 4.5L18.5 2v6a6.5 6.5 0 0 1-13 0z",
    "M11 14h2v9h-2z",
    "M12 23q-8 0-8.5-7 7 0 8.5 7zm0 0q8 0 8.5-7-7 0-8.5 7z",
  ]),
  snail: picture(
    "#0b7a7a",
    LIGHT,
    [
      oval(9, 10.3, 7),
      "M.5 21q2-3 8-3h8.5V9a2.8 2.8 0 0 1 5.6 0v7q0 5-5.6 5z",
      "M17.5 3h1.2l.8 4h-1.2zM21.5 3h1.2l-1.2 4h-1.2z",
    ],
    ["M9 5.8a4.5 4.5 0 1 1-4.5 4.5h1.7A2.8 2.8 0 1 0 9 7.5z"],
  ),
  acorn: picture("#7d4c22", LIGHT, [
    "M3 10.5a9 6.5 0 0 1 18 0z",
    "M11 5l.8-4H14l-1 4z",
    "M5.2 12h13.6q0 7.5-6.8 11Q5.2 19.5 5.2 12z",
  ]),
  bird: picture(
    "#9adcff",
    DARK,
    ["M.5 8l10.5 3V8a5 5 0 0 1 9.5-2l3.3 1.5L21 9c0 13-17 15-20.5-1z", "M10 18h1.5v5H10zM13.5 18H15v5h-1.5z"],
    [oval(17, 7, 1.1)],
  ),
  apple: picture("#d3ec6e", DARK, [
    "M12 8C1 2-1 16 7.5 22q2 1 4.5-.3 2.5 1.3 4.5.3C25 16 23 2 12 8z",
    "M12 6.5Q12 1 18 1q0 5.5-6 5.5z",
  ]),
  star: picture("#34373b", LIGHT, [
    "m12 .8 3.3 7.2 7.7.9-5.7 5.3 1.5 7.7L12 18l-6.8 3.9 1.5-7.7L1 8.9 8.7 8z",
  ]),
  fir: picture("#1e5c2e", LIGHT, ["M12 .5 17.5 8h-2.7l5 6h-3l5 5.5H13.5V23h-3v-3.5H2.2l5-5.5h-3l5-6H6.5z"]),
  cherries: picture("#c02a80", LIGHT, [
    oval(6, 17.5, 5),
    oval(18, 16.5, 5),
    "M5.5 13Q8 5 15 1l1.8.8q.2 6 2.2 10.7l-1.7.5Q15.5 8 15 3.3 9.5 7 7.3 13z",
  ]),
};

/** @typedef {keyof typeof PICTURES} AvatarName */
