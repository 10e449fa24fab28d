"""What `rules_data/road.yaml` and house rules may say."""

from typing import Literal, Self

from pydantic import model_validator

from game.core.rules_model import Mistake, Name, RulesModel, must_name
from game.rules.warband.model import Few, ScenarioName, Some, Text, Title, WarbandRules

Place = Literal["fulford", "bridge", "hastings"]


class Titles(RulesModel):
    fulford: Title
    bridge: Title
    hastings: Title


class Stories(RulesModel):
    fulford: Text
    bridge: Text
    hastings: Text


class Endings(RulesModel):
    defenders_crown: Text
    """The defender's own people hold the north, and win the last battle."""
    attackers_crown: Text
    """The attacker's do."""
    dukes_crown: Text
    """The attacker loses the north, and wins the last battle with the third army."""
    dukes_revenge: Text
    """The defender does."""
    no_crown: Text


class Campaign(RulesModel):
    last_battle: ScenarioName
    """The scenario in which whoever holds the north meets the third army, which is its attacker."""
    titles: Titles
    """What the battles are called."""
    stories: Stories
    """What is told on the road to each."""
    joiners: dict[str, tuple[tuple[Name, Some], ...]]
    """The units that join each warband on its way from the second battle to the last."""
    duke_weary: Few
    """The third army's `weary`, if it has had to wait for the attacker."""
    endings: Endings


class RoadRules(WarbandRules):
    road: Campaign

    def of_first_battle(self) -> WarbandRules:
        return WarbandRules.model_construct(**{key: it for key, it in self if key != "road"})

    def title_of(self, place: Place) -> str:
        title: str = getattr(self.road.titles, place)
        return title

    @model_validator(mode="after")
    def _joiners_can_join(self) -> Self:
        usual = [name for name, it in self.troops.items() if not it.men and it.points is None]
        for name, units in self.road.joiners.items():
            keys = "road", "joiners", name
            for troop, men in units:
                must_name(troop, usual, "ordinary troop", *keys)
                if men > self.units.most:
                    raise Mistake(f"A unit has at most {self.units.most} men.", *keys)
        return self
