"""Write the tables and the plot of the docs from benchmarks/results.

python -m benchmarks.publish
"""

import re

from matplotlib.figure import Figure

from . import plan
from .corpora import ROOT
from .tables import TABLES, value

MARKED = re.compile(r"<!-- (\w+) -->\n.*?<!-- end -->", re.DOTALL)


def with_tables(page: str) -> str:
    return MARKED.sub(
        lambda found: f"<!-- {found[1]} -->\n{TABLES[found[1]]()}\n<!-- end -->", page
    )


def learning_curve() -> Figure:
    figure = Figure(figsize=(5.5, 3.4), layout="constrained")
    axes = figure.subplots()
    sizes = [size or 100 for size in plan.CURVE]
    for title, style in zip(plan.few_sentences("music"), ("o-", "s--", "^:"), strict=True):
        scores = [
            value(plan.few_sentences("music", size)[title], "test", "f1") for size in plan.CURVE
        ]
        axes.plot(sizes, scores, style, label=title)
    axes.set(xlabel="Training sentences", ylabel="Test F1", xticks=sizes, title="CrossNER music")
    axes.grid(alpha=0.3)
    axes.legend()
    return figure


def main() -> None:
    for path in (ROOT / "docs").glob("*.md"):
        path.write_text(with_tables(path.read_text(encoding="utf-8")), encoding="utf-8")
    learning_curve().savefig(ROOT / "docs/learning-curve.png", dpi=110, metadata={"Software": None})


if __name__ == "__main__":
    main()
