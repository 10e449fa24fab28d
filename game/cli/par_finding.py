"""`simulate --fair-par`: looks for the par at which each side wins half."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from game.cli.arguments import WrongCall
from game.cli.output import SUCCEEDED, games_bar, say, say_json
from game.core.events import Result

if TYPE_CHECKING:
    from game.library.simulation import Simulation


def find_par(call: Namespace, plan: Simulation) -> int:
    from game.library import fair_par
    from game.library.simulation import outcomes

    def play(plan: Simulation) -> list[Result]:
        with closing(outcomes([plan], call.jobs)) as played:
            return [game.result for [game] in games_bar(played, call.games)]

    if call.compare or call.chart or call.save_dir or call.events:
        raise WrongCall("argument --fair-par: not with --compare, --chart, --save-dir or --events")
    if not getattr(plan.opening().state.setup, "hoards", None):
        raise WrongCall("argument --fair-par: this game has no plunder, and so no par")
    tried = []
    for its in fair_par.rounds(plan, play):
        tried.append(its)
        if not call.json:
            say(f"At par {its.par} the attacker wins {its.wins}.")
    best = fair_par.fairest(tried)
    low, high = best.wins.interval
    if call.json:
        rounds = [{"par": it.par, "attacker": it.wins.hits} for it in tried]
        say_json(
            {"games": call.games, "par": best.par, "fair": low <= 0.5 <= high, "tried": rounds}
        )
    elif low <= 0.5 <= high:
        say("For an even game, put this in the rules:", f"victory: {{par: {best.par}}}")
    elif high < 0.5:
        say("No par found is fair. Give the attacker more men, or the courtyards more plunder.")
    else:
        say("No par found is fair. Give the defender more men, or the keep a stouter door.")
    return SUCCEEDED
