"""A text or a list of the wrong length is refused in a player's words."""

import pytest

from game import BadFile
from game.library.games import rules_in_force
from tests.library.samples import written


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (f"sides: {{attacker: {{title: {'é' * 33}}}}}", "has 33 letters, and the limit is 32."),
        ("sides: {attacker: {title: ''}}", "has 0 letters, and needs at least 1."),
        (f"rocks: {{ladder_kills_up_to: {[1] * 30}}}", "has 30 entries, and the limit is 10."),
    ],
)
def test_the_length_and_the_limit_are_given(tmp_path, rules, message):
    with pytest.raises(BadFile, match=message):
        rules_in_force("assault", written(tmp_path / "rules.yaml", rules))
