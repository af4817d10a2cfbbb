// Asking to be told when it is one's turn in a slow room.

import { call, Refusal } from "../../lib/api.js";
import { accepted, useTask } from "../../lib/task.js";
import { interfaceLanguage, t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { Dialog } from "../../ui/dialog.js";
import { Switch, Trouble } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** Why this browser cannot be told, if it cannot. */
function obstacle() {
  if (!isSecureContext) return "slow.push_needs_https";
  if (!("PushManager" in window && "serviceWorker" in navigator)) return "slow.push_needs_install";
  return window.Notification?.permission === "denied" ? "slow.push_blocked" : null;
}

const currentSubscription = async () =>
  (await navigator.serviceWorker.getRegistration())?.pushManager?.getSubscription();

async function subscribe() {
  // Safari shows its question only straight after a tap, so this comes first.
  if ((await window.Notification?.requestPermission()) !== "granted") throw refusal("slow.push_blocked");
  /** @type {{key: string}} */
  const { key } = await call("GET", "api/push");
  try {
    await navigator.serviceWorker.register("service-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    return await pushManager?.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw refusal("slow.push_failed");
  }
}

/** @param {string} reason */
const refusal = (reason) => new Refusal({ reason, details: {} });

/** @param {import("../../session/roles.js").SheetProps} props */
export function NotificationsSheet({ session: { you, act }, onClose }) {
  const [endpoint, setEndpoint] = useState("");
  const { run, problem } = useTask();
  const [hindrance] = useState(obstacle);
  useEffect(
    () => void (hindrance || currentSubscription().then((held) => setEndpoint(held?.endpoint ?? ""))),
    [],
  );

  /** @param {boolean} on */
  const onChange = (on) =>
    run(async () => {
      // The browser's subscription serves all of this device's rooms, so it is kept.
      if (!on) return accepted(act({ type: "unsubscribe", endpoint }, { quiet: true }));
      const subscription = await subscribe();
      setEndpoint(subscription.endpoint);
      return accepted(act(subscribing(subscription), { quiet: true }));
    });

  return h(
    Dialog,
    { title: t("menu.notifications"), onClose },
    hindrance
      ? h(Note, null, t(hindrance))
      : h(Switch, {
          label: t("slow.push"),
          hint: t("slow.push_hint"),
          on: you.subscriptions.includes(endpoint),
          onChange,
        }),
    h(Trouble, { text: problem }),
  );
}

/** @param {PushSubscription} subscription */
function subscribing(subscription) {
  const { endpoint = "", keys: { p256dh, auth } = {} } = subscription.toJSON();
  return /** @type {const} */ ({ type: "subscribe", endpoint, p256dh, auth, language: interfaceLanguage() });
}

/**
 * A room's notifications follow a change of language that is made in it.
 * @param {import("../../session/types.js").Session} session
 */
export function useNotificationLanguage({ you, act }) {
  useChange(interfaceLanguage(), async () => {
    const held = you.subscriptions.length > 0 && !obstacle() && (await currentSubscription());
    if (held && you.subscriptions.includes(held.endpoint)) act(subscribing(held), { quiet: true });
  });
}
