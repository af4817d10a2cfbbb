import { h } from "../vendor/preact.js";

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const DIAL = ring(12, 12, 9);
const EYE = `M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12z${ring(12, 12, 2.5)}`;
const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const TRAY = "M4 15v3q0 2 2 2h12q2 0 2-2v-3";
const CASE = "M7 11h10q2 0 2 2v5q0 2-2 2H7q-2 0-2-2v-5q0-2 2-2zM12 14.5v2";

/** Strokes on a grid of 24. */
/** These point along the line of text, so they turn round with it. */
const ONWARD = ["back", "forward", "leave", "list", "send"];

const ICONS = {
  back: "M19 12H5m6-6-6 6 6 6",
  bell: "M5 17q2-2 2-6 0-6 5-6t5 6q0 4 2 6zM10 20q2 2 4 0M12 3v2",
  book: "M12 7Q9 4 3 5v13q6-1 9 2 3-3 9-2V5q-6-1-9 2v13",
  calendar: "M6 5h12q2 0 2 2v11q0 2-2 2H6q-2 0-2-2V7q0-2 2-2zM4 10h16M8 3v4m8-4v4",
  chat: "M7 4h10q4 0 4 4v5q0 4-4 4h-5l-5 4v-4q-4 0-4-4V8q0-4 4-4z",
  check: "m5 13 4.5 4.5L19 7",
  clock: `${DIAL}M12 7v5l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  computer: "M8 8h8q4 0 4 4v4q0 4-4 4H8q-4 0-4-4v-4q0-4 4-4zM9 13v1.5m6-1.5v1.5M12 8q0-4 4-4.5",
  copy: "M11 9h7q2 0 2 2v7q0 2-2 2h-7q-2 0-2-2v-7q0-2 2-2zM5 15q-1 0-1-2V6q0-2 2-2h7q2 0 2 1",
  crown: "m5 18-2-10 5 4 4-7 4 7 5-4-2 10z",
  down: "m6 9 6 6 6-6",
  download: `${TRAY}M12 4v11m-4-4 4 4 4-4`,
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: EYE,
  eyeOff: `${EYE}M4 20 20 4`,
  flag: "M5 21V4q3.5-2 7 0t7 0v10q-3.5 2-7 0t-7 0",
  forward: "M5 12h14m-6-6 6 6-6 6",
  globe: `${DIAL}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  help: `${DIAL}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2Q12 12.4 12 13.5M12 17v.01`,
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  idea: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  info: `${DIAL}M12 11v6m0-9.5v.01`,
  key: `${ring(8, 15.5, 4.5)}M11.5 12.5 20 4m-3 3 3 3`,
  leaf: "M6 18C2 9 10 4 20 4c0 10-5 18-14 14zm-2 2 10-10",
  leave: "M10 4H6Q4 4 4 6v12q0 2 2 2h4M10 12h11m-4-4 4 4-4 4",
  link: "m9 15 6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.01m0 6v.01m0 6v.01",
  lock: `${CASE}M8 11V8a4 4 0 0 1 8 0v3`,
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  more: `${ring(5, 12, 1)}${ring(12, 12, 1)}${ring(19, 12, 1)}`,
  mute: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  pause: "M9 6v12m6-12v12",
  people: `${ring(9, 8, 3.5)}M2.5 20q.5-5.5 6.5-5.5t6.5 5.5M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15q3 1 3.5 5`,
  person: `${ring(12, 8, 4)}M4.5 20.5Q5 15 12 15t7.5 5.5`,
  phone: "M9 3h6q2 0 2 2v14q0 2-2 2H9q-2 0-2-2V5q0-2 2-2zM11.5 17.5h1",
  play: "M7 4.5v15L19 12z",
  plus: "M5 12h14M12 5v14",
  point: "M9 14V5a1.75 1.75 0 0 1 3.5 0v5l5 1q2 .5 1.7 2.5L18 21H9.5L5 15q1-3 4-1z",
  print: "M7 8V3h10v5M7 17H4v-7q0-2 2-2h12q2 0 2 2v7h-3M7 14h10v7H7z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.01M14 20v.01M20 17.5V20h-2.5",
  screen: "M5 4h14q2 0 2 2v9q0 2-2 2H5q-2 0-2-2V6q0-2 2-2zM8 21h8",
  send: "M21 3 3 10l7 4 4 7zM10 14l5-5",
  settings: `M4 7h8m5 0h3M4 17h3m5 0h8${ring(14.5, 7, 2.5)}${ring(9.5, 17, 2.5)}`,
  share: `${ring(6, 12, 2.5)}${ring(17, 6, 2.5)}${ring(17, 18, 2.5)}M8.3 10.8l6.4-3.6m-6.4 6 6.4 3.6`,
  shuffle: "M3 7h2c6 0 6 10 12 10h4M3 17h2c6 0 6-10 12-10h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  smile: `${DIAL}M8.5 14.5q3.5 3.5 7 0M9 9.5v.5m6-.5v.5`,
  sound: `${SPEAKER}m11.5 0q2 2.5 0 5M18.5 6.5q4.5 5.5 0 11`,
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z",
  sun: `${ring(12, 12, 4)}M12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6 1.4 1.4m0-13.4-1.4 1.4M6.7 17.3l-1.4 1.4`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.5 5M17 6h3.5q0 5-3.5 5M12 15v5m-4 0h8",
  turnBoard: "M5 10h7q2 0 2 2v7q0 2-2 2H5q-2 0-2-2v-7q0-2 2-2zM10 4.5q10-1 10 9.5m-3-2.5 3 3 2.5-3.4",
  turnLeft: "M5 9a7.75 7.75 0 1 1-.3 5M4.5 4v5.3h5.3",
  turnRight: "M19 9a7.75 7.75 0 1 0 .3 5M19.5 4v5.3h-5.3",
  type: "m3 19 6-14 6 14M5.3 14h7.4M16 19l2.75-7 2.75 7m-4.6-2h3.7",
  unlock: `${CASE}M8 11V8a4 4 0 0 1 7.5-2`,
  up: "m6 15 6-6 6 6",
  upload: `${TRAY}M12 15V4M8 8l4-4 4 4`,
  warning: "M12 4 2.5 20h19zM12 10v4.5m0 2.7v.01",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * A picture the size and colour of the text around it. With no label it is decoration.
 * @param {{name: IconName, label?: string}} props
 */
export function Icon({ name, label }) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h(
    "svg",
    { class: ONWARD.includes(name) ? "icon onward" : "icon", viewBox: "0 0 24 24", ...meaning },
    h("path", { d: ICONS[name] }),
  );
}
