"""Renders the figures of `groundwire tune` for the terminal."""

from rich.box import SIMPLE_HEAD
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from groundwire.tuning.comparison import is_promising
from groundwire.tuning.tune import Tuning


def render_tuning(tuning: Tuning) -> RenderableType:
    table = Table("", "before", "after", "change, 95% interval", box=SIMPLE_HEAD, show_edge=False)
    for measure, change in tuning.figures.items():
        interval = f"{change.low:+.3f} to {change.high:+.3f}"
        table.add_row(measure, f"{change.before:.3f}", f"{change.after:.3f}", interval)
    lines = [f"{tuning.rows} rows, {tuning.hallucinated} hallucinated."]
    if tuning.always_flagged:
        lines.append(f"{tuning.always_flagged} fail by a rule or are unchecked, with any profile.")
    if tuning.grouped_by_document:
        lines.append(f"Cross-validated over {tuning.groups} documents:")
    else:
        lines.append("There are too few documents to tell how a profile does on other ones.")
        lines.append("If the rows are about several, name each one in a `group` column.")
        lines.append(f"Cross-validated over {tuning.groups} questions:")
    return Group(Text("\n".join(lines)), table)


def next_step(tuning: Tuning) -> str:
    """What to do about a profile that was declined."""
    if tuning.figures["balanced_accuracy"].before == 1:
        return "Every verdict is right already. Label answers that it gets wrong, and try again."
    if is_promising(tuning.figures):
        return (
            "The figures improve, but the labels are too few to prove it. Label more answers, "
            f"on other documents if you can, and try again with {2 * tuning.rows} rows or more."
        )
    return (
        "The figures do not improve. Run `groundwire eval` on this file to read the worst misses, "
        "and check their labels. To trade misses for false alarms with no profile, add "
        "`--recall 0.9` or `--precision 0.9`, and it suggests a sensitivity."
    )
