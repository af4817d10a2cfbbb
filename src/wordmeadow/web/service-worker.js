// Shows notifications, and opens the room that one is about. It caches nothing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  if (!event.data) return;
  /** @type {{title: string, body: string, room: string, lang: string, dir: NotificationDirection}} */
  const { title, body, room, lang, dir } = event.data.json();
  const options = { body, lang, dir, tag: room, renotify: true, icon: "static/art/icon-192.png", data: room };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  const address = new URL(`#/room/${event.notification.data}`, worker.registration.scope).href;
  event.notification.close();
  event.waitUntil(
    worker.clients.matchAll({ type: "window", includeUncontrolled: true }).then((tabs) => {
      const open = tabs.find(({ url }) => url === address);
      return open ? open.focus() : worker.clients.openWindow(address);
    }),
  );
});
