// Runs before the page does. It finds the controls, and notes what each tap reaches and what the page sends.

(() => {
  const CONTROLS = "button, a[href], summary, input[type=radio], input[type=checkbox]";
  const WORDS = ["whimsy", "nostalgia", "zeal", "serendipity"];
  const unanswered = new Set();
  let requests = 0;
  /** For each press since `aim`, the element that the page let it reach. */
  let reached = [];
  let sent = [];
  let aimedAt = null;
  let visited = "";
  let sentBefore = 0;
  let gamesAtFirst = "";

  // Painting would take most of the time. The layout and the hit test are the same without it.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync("body { opacity: 0; background: none !important }");
  document.adoptedStyleSheets = [unpainted];

  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { id, action } = JSON.parse(text);
    if (action && action.type !== "join_as_screen") sent.push(action.type);
    if (id) {
      unanswered.add(id);
      this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).answer?.id));
      this.addEventListener("close", () => unanswered.delete(id));
    }
    send.call(this, text);
  };

  const request = fetch;
  window.fetch = (address, options) => {
    // The companion's server only answers questions.
    if ((options?.method ?? "GET") !== "GET" && !String(address).includes("companion"))
      sent.push(`${options.method} ${address}`);
    requests += 1;
    return request(address, options).finally(() => (requests -= 1));
  };

  // The guard stops an event at the window, so whatever comes as far as the document is a tap that counts.
  addEventListener("pointerdown", () => reached.push(null), true);
  for (const type of ["pointerdown", "click"]) {
    const note = ({ target }) => {
      const element = target.closest(`${CONTROLS}, label, select`) ?? (target.matches("dialog") && target);
      if (element && reached.length) reached[reached.length - 1] ??= { element, ...describe(element) };
    };
    document.addEventListener(type, note, true);
  }

  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // Words, codes and times differ from room to room.
  const plain = (text) => text.replace(/“.*?”|[A-Z]{4,}|\d+:\d\d/g, "…").trim();

  /** One player's sheet is much like another's, but each page of a lesson is its own. */
  function pageOf(sheet) {
    const title = sheet.querySelector("h2").textContent.replace(/^(Ann|Bo|Cy|Di)$/, "A player");
    const place = sheet.querySelector(".stepper > span");
    return plain(`${title} ${place?.getAttribute("aria-label") ?? place?.textContent ?? ""}`);
  }

  function describe(element) {
    const sheet = element.closest("dialog");
    const repeatable = element.closest("[data-repeatable], dialog")?.dataset.repeatable ?? null;
    const text = element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
    return {
      label: element === sheet ? "the backdrop" : (repeatable ?? plain(text)),
      sheet: sheet ? pageOf(sheet) : "",
      group:
        element.matches("[type=radio]") && sheet ? element.closest("fieldset")?.firstChild.textContent : null,
      inHeader: Boolean(element.closest("header")),
      repeatable,
    };
  }

  const usable = () =>
    [...front().querySelectorAll(CONTROLS)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.matches(":disabled, [aria-disabled=true]"),
    );

  /** Complete any form, so that its button has something to send. */
  function fillIn() {
    const fields = [...front().querySelectorAll("form input:not([type]), form input[type=text]")];
    const empty = fields.find((field) => !field.value);
    if (empty) {
      empty.value = WORDS[fields.indexOf(empty) % WORDS.length];
      empty.dispatchEvent(new Event("input", { bubbles: true }));
    }
    front().querySelector("form [role=radiogroup]:not(:has(:checked)) input")?.click();
    return Boolean(empty?.value);
  }

  const games = () =>
    JSON.stringify(Object.entries(localStorage).filter(([name]) => /companion\.1\.\w+$/.test(name)));
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const pause = () => new Promise((done) => setTimeout(done, 30));
  const busy = () => unanswered.size || requests || front().querySelector(".waiting, .checking");

  async function quiet() {
    do {
      while (busy()) await pause();
      await frame();
    } while (busy());
  }

  const lookFor = ({ sheet, label }) =>
    usable().find((element) => {
      const seen = describe(element);
      return seen.sheet === sheet && seen.label === label;
    });

  async function find(step) {
    for (let tries = 0; tries < 30; tries += 1) {
      await quiet();
      for (let left = 8; left && fillIn(); left -= 1) await Promise.resolve();
      await Promise.resolve();
      if (lookFor(step)) break;
      await pause();
    }
    return lookFor(step);
  }

  /** Use each control of `path` in turn, as a screen reader would. */
  async function follow(path) {
    for (const step of path) (await find(step))?.click();
  }

  /** Follow `path`, and give the spot at which to tap its last control once that is ready. */
  async function aim(path) {
    await follow(path.slice(0, -1));
    while ((aimedAt = await find(path.at(-1)))) {
      aimedAt.scrollIntoView({ block: "center" });
      await frame();
      while (aimedAt.matches("[data-settling]")) await pause();
      const { x, y, width, height } = aimedAt.getBoundingClientRect();
      reached = [];
      sentBefore = sent.length;
      if (aimedAt.isConnected) return [x + width / 2, y + height / 2];
    }
    return null;
  }

  window.witness = {
    follow,
    aim,

    /** Leave whatever is showing, and open a route afresh with only `storage` remembered. */
    async visit(route, storage) {
      location.hash = "#/nowhere";
      while (!document.querySelector('.notice-card a[href="#/"]')) await pause();
      await quiet();
      localStorage.clear();
      sessionStorage.clear();
      Object.assign(localStorage, storage);
      sent = [];
      location.hash = visited = `#/${route}`;
      await quiet();
      gamesAtFirst = games();
    },

    async controls() {
      await quiet();
      return usable().map(describe);
    },

    /** The same as `aim`, from the furthest step that is showing or lies behind the open sheets. */
    async aimFromHere(path) {
      for (;;) {
        const at = path.findLastIndex(lookFor);
        if (at >= 0) return aim(path.slice(at));
        if (front() === document.body) return null;
        front().close();
        await quiet();
      }
    },

    async report() {
      await quiet();
      const taps = reached.map((tap) => tap && { ...tap, element: undefined });
      const first = reached[0]?.element;
      const hit = Boolean(first) && (first === aimedAt || first.control === aimedAt);
      return {
        hit,
        taps,
        sent: sent.slice(sentBefore),
        changed: sent.length > 0 || games() !== gamesAtFirst || location.hash !== visited,
      };
    },
  };
})();
