"""Review a finished game: the chances turn by turn, the luck, and the costliest orders."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import FAILED, SUCCEEDED, complain, say, say_json


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="a save's file")
    parser.add_argument("--json", action="store_true", help="print it as one JSON object")


def run(call: Namespace) -> int:
    from tqdm import tqdm

    from game.core.sides import ATTACKER
    from game.library.games import load_game
    from game.library.players import onlookers
    from game.library.reviews import cannot_review, review_of

    game = load_game(call.save)
    if why := cannot_review(game):
        complain(f"{call.save}: {why}")
        return FAILED
    with tqdm(total=1, bar_format="{l_bar}{bar}|", leave=False, disable=None) as bar:
        review = review_of(game, lambda share: bar.update(share - bar.n))
    if call.json:
        say_json(review.to_json())
        return SUCCEEDED
    sides = game.state.setup.rules.sides
    say(f"{sides[ATTACKER].title}: the chance of winning as each turn began, and what changed it")
    say("Turn  Chance" + "    Dice  Own orders  Enemy's orders  Unexplained" * review.knows_orders)
    for swing in review.swings:
        sums = swing.account(ATTACKER)
        split = f"{sums.dice:+7}%{sums.own:+11}%{sums.enemy:+15}%{sums.unexplained:+12}%"
        say(f"{swing.turn:4}{sums.began:7}%{split * review.knows_orders}  {swing.news}")
    won = game.result is not None and game.result.winner == ATTACKER
    say(f" End{won:8.0%}", "")
    for it in review.mistakes:
        card = f"{it.when}, cost {it.cost:.0%}. {it.advice} {it.beside_the_chart}"
        say(f"{sides[it.view.side].title}. {card.rstrip()}")
    if not review.mistakes:
        say(review.no_mistake(onlookers(game)))
    return SUCCEEDED
