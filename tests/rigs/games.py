"""Games in the middle of things, for tests of the rules and for filling databases."""

from dataclasses import dataclass, replace

from schimmel.game import auction, engine, lobby
from schimmel.game.actions import AddComputer, Bid, Join, Pass, Roll, Shown, Start, Tick
from schimmel.game.options import Options
from schimmel.game.pieces import FACES, Throw
from schimmel.game.refusal import Refusal
from schimmel.game.state import Game, Phase


@dataclass
class Play:
    """One game, its secret and its clock."""

    game: Game
    secret: str
    now: float = 0

    def attempt(self, action):
        after = engine.apply(self.game, self.secret, action, self.now)
        if not isinstance(after, Refusal):
            self.game = after
        return after

    def do(self, *actions):
        for action in actions:
            after = self.attempt(action)
            assert not isinstance(after, Refusal), (action, after)
        return self

    def expire(self):
        self.now = self.game.deadline
        return self.do(Tick())

    def show(self):
        return self.do(Shown(len(self.game.sales), self.now))

    def sell(self, seat, price):
        """Sell the open lot, and open the next."""
        self.do(Bid(self.game.players[seat].id, price))
        for other in auction.contenders(self.game) if self.game.phase is Phase.BIDDING else ():
            self.do(Pass(self.game.players[other].id))
        return self.expire().show()

    def roll(self):
        return self.do(Roll(self.game.players[self.game.turn].id))

    def finish(self):
        while not self.game.over:
            self.roll()
        return self


def in_lobby(users="123", secret="secret", **options):
    host, *guests = users
    game = lobby.open_lobby(Options(**options), host, f"player {host}", secret, 0)
    return Play(game, secret).do(
        *(Join(user, f"player {user}", game.options.at_risk) for user in guests)
    )


def bidding(users="123", secret="secret", **options):
    return in_lobby(users, secret, **options).do(Start(users[0])).show()


def among_computers(computers=3, secret="secret", **options):
    return in_lobby("1", secret, **options).do(*[AddComputer("1")] * computers, Start("1")).show()


def throwing(users="123", secret="secret", price=10, **options):
    play = bidding(users, secret, **options)
    for lot in range(5):
        play.sell(lot % len(users), price)
    return play


def with_player(game, seat, **changes):
    return game.with_player(seat, replace(game.players[seat], **changes))


def showing(faces):
    """The throw in which just these faces show."""
    return Throw(sum(1 << FACES.index(face) for face in set(faces)))
