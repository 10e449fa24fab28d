"""The guided first assault."""

from game.client.modes.assault.controls.base import AssaultControls
from game.client.teaching.lesson import ClickOn, Lesson, LookAt, Press, Situation, Tip
from game.client.teaching.pages import faces
from game.core.sides import ATTACKER
from game.rules.assault.events import Shot
from game.rules.assault.state import Assault

Now = Situation[Assault]


def _hands(now: Now) -> AssaultControls:
    assert isinstance(now.controls, AssaultControls)
    return now.controls


LESSON: Lesson[Assault] = Lesson(
    "Your first assault",
    "Lead the Vikings over the moat and the walls.",
    scenario="assault",
    side=ATTACKER,
    tips=(
        Tip("welcome", "You lead the Vikings. These bars count both armies.", LookAt("status")),
        Tip("ready", "Your men are drawn up. Press Ready.", Press(), ("attacker_sets_up",)),
        Tip(
            "pick",
            "Click these men to pick them all.",
            lambda now: ClickOn(now.controls.targets()[0]),
            ("attacker_moves",),
            when=lambda now: now.controls.targets(),
            until=lambda now: _hands(now).picked,
        ),
        Tip(
            "arrows",
            lambda now: f"An arrow hits on {faces(now.state.rules.shooting.hits_on)}.",
            LookAt("log"),
            when=lambda now: now.seen(Shot),
        ),
        Tip("go on", "Press the main button to end the step.", Press(), repeats=True),
    ),
)
