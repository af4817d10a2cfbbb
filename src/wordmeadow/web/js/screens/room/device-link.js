// Where a private link from one's other device leads.

import { worded } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Waiting } from "../../ui/lazy.js";
import { DeadEnd, Page } from "../../ui/page.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @param {{roomKey: string, token: string, act: import("../../session/types.js").Session["act"]}} props */
export function DeviceLink({ roomKey, token, act }) {
  const [refusal, setRefusal] = useState(
    /** @type {import("../../session/types.js").Problem | null} */ (null),
  );
  useEffect(() => {
    act({ type: "use_device_link", token }, { quiet: true }).then((problem) =>
      problem ? setRefusal(problem) : go(`room/${roomKey}`, { replace: true }),
    );
  }, []);
  if (!refusal) return h(Page, null, h(Waiting, { text: t("room.connecting") }));
  return h(DeadEnd, { text: worded(refusal) }, h(Button, { href: `#/room/${roomKey}` }, t("slow.to_room")));
}
