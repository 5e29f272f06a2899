"""Every run of the benchmark. A peer's settings are chosen among its trials, by dev F1."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .corpora import DOMAINS
from .runs import Run

DSMER, GPRL = "dsmer_ner", "gprl_nested_ner"
# Ablations and the speed benchmark use the smallest encoder: it halves the cost of the first, and
# in the second it leaves our own overhead the least to hide behind.
SMALL = "sentence-transformers/all-MiniLM-L6-v2"
SEEDS = (0, 1, 2)
PART = 1000
CURVE = (25, 50, None)
MAIN = {"genia": "spancat", "litbank": "spancat", "conll2003": "ner", "wnut17": "ner"}
# A peer's rate, and the multiple of it for its heads.
RATES = ((1e-4, 30), (2e-4, 10), (5e-5, 100))


def ours(corpus: str) -> Run:
    return Run(corpus, GPRL if MAIN.get(corpus) == "spancat" else DSMER)


def best(trials: Sequence[Run]) -> Run:
    """Of those that have been run; the first if none has."""
    return max(trials, key=lambda run: (run.result() or {"dev": {"f1": -1}})["dev"]["f1"])


def on_part(system: str, variant: str = "small", **settings: object) -> Run:
    return Run("litbank", system, variant, settings, size=PART, encoder=SMALL, epochs=5)


def trial(base: Run, rate: float, heads: int, **more: float) -> Run:
    """The settings are those of `train_peer`."""
    settings = {"rate": rate, "heads": heads, **more}
    named = ", ".join(f"{key} {value:g}" for key, value in settings.items())
    return replace(base, variant=("small, " if base.encoder else "") + named, settings=settings)


def part_trials(system: str) -> list[Run]:
    return [trial(on_part(system), *rates) for rates in RATES]


def speed_models() -> dict[str, Run]:
    peers = {system: best(part_trials(system)) for system in ("ner", "spancat")}
    return {DSMER: on_part(DSMER), GPRL: on_part(GPRL), **peers}


def main_trials(corpus: str) -> list[Run]:
    """A rate is tried on a part of the corpus, since one run on the whole takes up to an hour."""
    size = 150 if corpus == "conll2003" else PART
    return [trial(Run(corpus, MAIN[corpus], size=size, epochs=4), *rates) for rates in RATES]


def main_peer(corpus: str) -> Run:
    return replace(best(main_trials(corpus)), size=None, epochs=None)


def music_trials() -> list[Run]:
    """On so few sentences `ner` is slow to start learning, so it gets more passes."""
    base = Run("music", "ner")
    return [
        trial(base, 5e-5, 100, passes=1.5),
        trial(base, 2e-4, 1, passes=1.5),
        trial(base, 1e-4, 100, passes=1.5),
    ]


def few_sentences(domain: str, size: int | None = None) -> dict[str, Run]:
    return {
        "dsmer_ner": Run(domain, DSMER, size=size),
        "dsmer_ner, no guideline": Run(domain, DSMER, "no guideline", size=size, guideline=False),
        "ner": replace(best(music_trials()), corpus=domain, size=size),
    }


def gprl_ablations() -> dict[str, list[Run]]:
    likelihood = {"reinforce.initialize.after_init.objective": "likelihood"}
    rows = {
        "All": on_part(GPRL),
        "No prior": on_part(GPRL, "small, no prior", alpha=1.0),
        "Likelihood in place of REINFORCE": on_part(GPRL, "small, likelihood", **likelihood),
        "Fixed order": on_part(GPRL, "small, fixed order", fixed_order=True),
        "Span table alone": on_part(GPRL, "small, table", table_only=True),
    }
    return {title: [replace(run, seed=seed) for seed in SEEDS] for title, run in rows.items()}


def dsmer_ablations() -> dict[str, list[Run]]:
    examples, rules = ["example", "counter_example"], ["definition", "rule", "synonym"]
    rows = {
        "All": ({}, SEEDS),
        "No rules": ({"kinds": examples}, SEEDS),
        "No examples": ({"kinds": rules, "mentions_per_label": 0}, SEEDS),
        "One vector a type": ({"one_vector": True}, SEEDS),
        **{
            f"No examples, {kind}s alone": ({"kinds": [kind], "mentions_per_label": 0}, SEEDS[:1])
            for kind in rules
        },
        **{f"{n} mentions a label": ({"mentions_per_label": n}, SEEDS[:1]) for n in (2, 8, 128)},
    }
    return {
        title: [
            Run("music", DSMER, f"small, {title}", settings, seed=s, encoder=SMALL) for s in seeds
        ]
        for title, (settings, seeds) in rows.items()
    }


def runs() -> Iterator[tuple[Run, bool]]:
    """Lazy, so that a peer is chosen after its trials have run.

    RETURNS: each run, and whether it is final, and so to be scored on test
    """
    yield from ((run, False) for run in music_trials())
    for domain in DOMAINS:
        for size in CURVE if domain == "music" else [None]:
            chosen = few_sentences(domain, size).values()
            yield from ((run, True) for run in chosen if run.guideline or domain == "music")
    yield from ((run, False) for system in ("ner", "spancat") for run in part_trials(system))
    yield on_part(DSMER), False
    for corpus in MAIN:
        yield ours(corpus), True
        yield from ((run, False) for run in main_trials(corpus))
        yield main_peer(corpus), True
    for rows in (gprl_ablations(), dsmer_ablations()):
        yield from ((run, False) for seeds in rows.values() for run in seeds)
