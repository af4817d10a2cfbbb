"""Double-taps each control that a scene shows, and then each control that one of those leads to."""

import itertools
import os
import re

from tests.browser.double_taps.scenes import NAMES
from tests.browser.taps import taps

EVERY_TAP = bool(os.environ.get("EVERY_TAP"))
"""Leave out no repeat. Otherwise the header and the sheets are not tapped again in every scene, and
one control stands for those in a scene that differ only by a player's name or a number."""

_GAPS = (0.1, 0.35, 0.22)
_DEEPEST = 10
_NAME_OR_NUMBER = re.compile("|".join((*NAMES, r"\d+")))


class Explorer:
    """`tapped` holds the labels that it has double-tapped, and `harms` what went wrong.

    Explorers that are given one `seen` share the work. `follow` says which paths of taps to go on from.
    """

    def __init__(self, device, *, seen=None, follow=lambda scene, path: True):
        self.device, self.tapped, self.harms = device, [], []
        self._seen = set() if seen is None or EVERY_TAP else seen
        self._follow, self._gaps = follow, itertools.cycle(_GAPS)

    async def explore(self, scene):
        await self.device.start(scene)
        paths, by_header = await self._onward(scene, []), False
        while paths:
            path = paths.pop()
            # The chat is no modal sheet, and would stay open beside whatever is tapped next.
            if by_header and not path[0]["inHeader"]:
                await self.device.start(scene)
            by_header = path[0]["inHeader"]
            if not await self._double_tap(scene, path):
                continue
            if len(path) == _DEEPEST or not (EVERY_TAP or self._follow(scene, path)):
                continue
            # Both taps have counted on a board or a stepper, so what one tap leads to is still to be seen.
            if path[-1]["repeatable"]:
                await self.device.start(scene)
                await self.device.ask("follow", path)
                self.device.changed = (await self.device.ask("report"))["changed"]
            if await self.device.is_in(scene) and await self.device.is_in_english():
                paths += await self._onward(scene, path)

    async def _onward(self, scene, path):
        found = []
        for control in await self.device.ask("controls"):
            key = _key(scene, control)
            if key not in self._seen:
                self._seen.add(key)
                found.append([*path, control])
        # The last is taken first.
        return found[::-1]

    async def _double_tap(self, scene, path):
        """Whether it was harmless."""
        device, report = self.device, None
        if not device.changed:
            report = await self._try(await device.ask("aimFromHere", path))
        if not report:
            await device.start(scene)
            report = await self._try(await device.ask("aim", path))
        if not report:
            # A page remembers a little even without storage, such as a lesson that was turned down.
            await device.page.reload()
            await device.start(scene)
            report = await self._try(await device.ask("aim", path))
        self.tapped.append(path[-1]["label"])
        trail = " > ".join([scene.name, *(step["label"] for step in path)])
        print(trail)
        if harm := _harm_in(report) if report else "it could not be tapped":
            self.harms.append(f"{trail}: {harm}")
        return not harm

    async def _try(self, spot):
        """Nothing, unless the first tap reaches its control: that may have moved since it was found."""
        if not spot:
            return None
        await taps(self.device.page, spot, gap=next(self._gaps), touch=self.device.touch)
        report = await self.device.ask("report")
        self.device.changed = report["changed"]
        return report if report["hit"] else None


def _key(scene, control):
    if EVERY_TAP:
        return scene.name, control["sheet"], control["label"]
    if control["sheet"]:
        return control["sheet"], control["group"] or _NAME_OR_NUMBER.sub("", control["label"])
    # The menu has more to offer once a game is under way.
    where = bool(scene.moves) if control["inHeader"] else scene.name
    return where, "", _NAME_OR_NUMBER.sub("", control["label"])


def _harm_in(report):
    """The second tap may count only on the same board or stepper, where it is play."""
    first, second = report["taps"]
    if second and not (first["repeatable"] and second["repeatable"] == first["repeatable"]):
        return f"the second tap reached {second['label']}"
    if second and (decisive := set(report["sent"]) - {"place"}):
        return f"a control that takes every tap sent {', '.join(decisive)}"
    return None
