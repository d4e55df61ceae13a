"""The jar: an effect that fills it, and a move that empties it."""

from dataclasses import dataclass

from gah.plugin import KRONES, Choice, Effect, Move, Position, Ruleset, Source, Table, Times, move

JAR = "tip-jar"
TAKE_TIPS = move("tips")


def in_jar(position: Position) -> int:
    return int(position.notes(JAR).get("krones", 0))


@dataclass(frozen=True, kw_only=True)
class Tip(Effect):
    """Put krones from the bank into the jar."""

    amount: Times = 1
    """How many."""

    def describe(self, rules: Ruleset) -> str:
        return f"{rules.describe_goods({KRONES: self.amount})} for the tip jar"

    def resolve(self, table: Table) -> None:
        table.note(JAR, "krones", in_jar(table) + self.amount)
        table.add_tally(JAR, self.amount)
        table.emit("tip", {"amount": self.amount})


@dataclass(frozen=True)
class TakeTips(Choice):
    """Pay a coffee for all that is in the jar."""

    def describe(self, rules: Ruleset) -> str:
        return "pay 1 coffee to empty the tip jar"

    def moves(self, position: Position) -> list[Move]:
        return [] if self.refusal(position, TAKE_TIPS) else [TAKE_TIPS]

    def refusal(self, position: Position, move: Move) -> str | None:
        if move != TAKE_TIPS:
            return None
        if not in_jar(position):
            return "the jar is empty"
        return None if position.stock("coffee") else "it costs a coffee"

    def label(self, position: Position, move: Move) -> str:
        return f"Take the tips ({in_jar(position)} kr) for a coffee"

    def play(self, table: Table, move: Move) -> None:
        table.pay({"coffee": 1})
        table.gain({KRONES: in_jar(table)}, Source("Tips", "tip jar"))
        table.note(JAR, "krones", 0)
