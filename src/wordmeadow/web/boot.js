// The first script, in the JavaScript of 2009 so that any browser can run it. It tells a browser that is
// too old so. In any other it fetches the bundles that the server makes from js/, and runs their modules.

(function () {
  "use strict";

  var RETRY_MS = 3000;

  /** @typedef {{imports: string[], run: Function, exports?: object}} Module */
  /** @type {Record<string, Module>} */
  var modules = {};
  /** @type {Record<string, Promise<unknown>>} */
  var fetching = {};

  /** @type {(name: string, imports: string[], run: Function) => void} */
  function define(name, imports, run) {
    modules[name] = modules[name] || { imports: imports, run: run };
  }

  /** @type {(name: string) => object | undefined} */
  function exportsOf(name) {
    var module = modules[name];
    if (!module.exports) module.exports = module.run.apply(undefined, module.imports.map(exportsOf));
    return module.exports;
  }

  /**
   * Unlike a failed `import()`, a fetch that failed is tried again when it is next asked for.
   * @param {string} name
   */
  function fetchBundle(name) {
    if (modules[name]) return Promise.resolve();
    if (name in fetching) return fetching[name];
    return (fetching[name] = new Promise(function (resolve, reject) {
      var script = document.createElement("script");
      script.src = "static/js/" + name;
      script.onload = resolve;
      script.onerror = function () {
        delete fetching[name];
        reject(new Error(name + " did not load"));
      };
      document.head.appendChild(script);
    }));
  }

  /**
   * Stands for `import()`.
   * @param {string} name
   */
  function load(name) {
    return fetchBundle(name).then(function () {
      return exportsOf(name);
    });
  }

  /** A reload with no network would leave the browser's error page, which never tries again. */
  function reloadWhenReachable() {
    setTimeout(function () {
      fetch("assets/version").then(function (response) {
        if (response.ok) location.reload();
        else reloadWhenReachable();
      }, reloadWhenReachable);
    }, RETRY_MS);
  }

  /** A socket takes two round trips to open, which pass while the scripts come. */
  function openEarlySocket() {
    var room = /^#\/room\/([\w-]+)(\/screen)?$/.exec(location.hash);
    if (!room) return undefined;
    var address = new URL("api/rooms/" + room[1] + "/socket", location.href);
    var socket = new WebSocket(address.href.replace("http", "ws"));
    /** @type {MessageEvent[]} */
    var messages = [];
    socket.onmessage = function (message) {
      messages.push(message);
    };
    return { socket: socket, messages: messages };
  }

  function start() {
    if (!modules["main.js"]) return reloadWhenReachable();
    var main = /** @type {typeof import("./js/main.js")} */ (exportsOf("main.js"));
    main.prepare().then(main.show.bind(undefined, early), reloadWhenReachable);
  }

  function sayTooOld() {
    /** @type {HTMLElement} */ (document.getElementById("opening")).style.display = "none";
    /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  }

  // Chromium has `inset` from 87, and Safari and Firefox have <dialog> from 15.4 and 98.
  var newEnough = window.CSS && CSS.supports("inset", "0") && "HTMLDialogElement" in window;
  var early = newEnough ? openEarlySocket() : undefined;
  Object.defineProperty(window, "wordmeadowModules", { value: { define: define, load: load } });
  document.addEventListener("DOMContentLoaded", newEnough ? start : sayTooOld);
})();
