"""Enters a finished game in the record, and says what it has added to it."""

from collections.abc import Iterator
from datetime import date

from game.client.screens.table.match import Match
from game.core.sides import ENEMY
from game.core.words import signed
from game.library import record
from game.library.games import OTHER_MAP, RECORDED_AS, has_house_rules
from game.library.players import HUMAN, players_of
from game.library.record import Entry, Record
from game.library.saved_games import TAKEN_OVER


def entry_for(match: Match) -> Entry | None:
    """None for a game that nobody here played."""
    game, notes = match.game, match.game.notes
    if not (match.people and game.result and "scenario" in notes):
        return None
    side = None if match.hot_seat else match.people[0]
    counted_as = notes.get(RECORDED_AS)
    altered = notes.get(TAKEN_OVER) or notes.get(OTHER_MAP) or match.stand_ins
    return Entry(
        date=date.today().isoformat(),
        scenario=str(counted_as or notes["scenario"]),
        title=str(counted_as or notes.get("title", "")),
        side=side,
        opponent=players_of(game)[ENEMY[side]] if side else HUMAN,
        winner=game.result.winner,
        score=getattr(game.result, "score", None),
        par=getattr(game.result, "par", None),
        altered=bool(altered) or has_house_rules(game),
    )


def news_of(entry: Entry, before: Record) -> Iterator[str]:
    if entry.altered or entry.side is None:
        return
    earlier = before.solo(entry.scenario, entry.side)
    against = [it.won for it in (*earlier, entry) if it.opponent == entry.opponent]
    if entry.won and sum(against) == 1:
        yield f"Your first win on this side against the {entry.opponent}."
    elif against[1:]:
        tally = f"{sum(against)} of {len(against)}"
        yield f"You have won {tally} on this side against the {entry.opponent}."
    best = record.best_of(it for it in earlier if it.opponent == entry.opponent)
    if best and entry.lead is not None and entry.lead > (best.lead or 0):
        yield f"Your best margin yet: {signed(entry.lead)}. It was {signed(best.lead or 0)}."
