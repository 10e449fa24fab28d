from game.core.dice import Dice


class SetDice(Dice):
    """Throws the given faces and fails if asked for more. Every lot falls on the first."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def d6(self):
        assert self.faces, "more dice were thrown than the test set"
        self.drawn += 1
        return self.faces.pop(0)

    def below(self, bound):
        return 0

    def copy(self):
        return SetDice(*self.faces)
