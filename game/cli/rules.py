"""Print the rules in force, as YAML that --rules accepts."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_house_rules, add_scenario
from game.cli.output import SUCCEEDED, say_json


def declare(parser: ArgumentParser) -> None:
    add_scenario(parser)
    add_house_rules(parser)
    about = "print the JSON Schema of the scenario's house rules instead"
    parser.add_argument("--schema", action="store_true", help=about)


def run(call: Namespace) -> int:
    from game.core.yaml.files import dump_model
    from game.library.formats import FORMAT
    from game.library.games import rules_in_force
    from game.library.scenarios import find_scenario
    from game.library.schemas import house_rules_schema

    if call.schema:
        say_json(house_rules_schema(find_scenario(call.scenario).ruleset))
        return SUCCEEDED
    rules = rules_in_force(call.scenario, call.rules)
    print(f"format: {FORMAT}")
    print(dump_model(rules, unicode=sys.stdout.encoding.lower() == "utf-8"), end="")
    return SUCCEEDED
