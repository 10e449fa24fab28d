"""Print the rules in force, as YAML that --rules accepts."""

from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_house_rules, add_scenario
from game.cli.output import SUCCEEDED, say


def declare(parser: ArgumentParser) -> None:
    add_scenario(parser)
    add_house_rules(parser)


def run(call: Namespace) -> int:
    from game.core.yaml_files import dump_model
    from game.library.formats import FORMAT
    from game.library.games import rules_in_force

    rules = rules_in_force(call.scenario, call.rules)
    say(f"format: {FORMAT}", *dump_model(rules).splitlines())
    return SUCCEEDED
