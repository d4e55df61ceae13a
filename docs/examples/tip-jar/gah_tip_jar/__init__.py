"""A tip jar for Grand Austria Hotel."""

from gah.plugin import Cell, Fact, Panel, Position, Register, Rows, Source, Table, Topic, hookimpl
from gah_tip_jar.jar import JAR, TAKE_TIPS, TakeTips, Tip, in_jar


def score_tips(table: Table) -> None:
    for player in table.players():
        player.score(player.tally(JAR), Source("Tips", "tips of your guests"))


def draw_jar(position: Position, width: int) -> Rows:
    return [
        [Cell(f"{in_jar(position)} kr in the jar", "bold", move=TAKE_TIPS)],
        [Cell(f"Your guests have tipped {position.tally(JAR)}", "dim")],
    ]


@hookimpl
def gah_register(register: Register) -> None:
    register.notes(JAR, version=1)
    register.effect("tip", Tip)
    register.moves(TakeTips())
    register.event(
        Topic(
            "tip",
            phrase="{you} get{s} a tip {amount}",
            facts={"amount": Fact(phrase="of {}")},
            story="{who} put {amount} kr in the tip jar",
        )
    )
    register.step("score-tips", score_tips, before="winners")
    register.panel(Panel(JAR, "Tip jar", draw_jar))
