"""Learning from few sentences: dsmer_ner beside spaCy's `ner` on CrossNER.

    python benchmarks/crossner.py CROSSNER dsmer music --sentences 50 --no-guideline
    python benchmarks/crossner.py CROSSNER ner music --rate 3e-4
    python benchmarks/crossner.py CROSSNER new-labels music
    python benchmarks/crossner.py CROSSNER transfer music --source conll/model-best

CROSSNER holds <domain>/train.txt, dev.txt and test.txt. Each run writes benchmarks/results/*.json,
and keeps its model in training/crossner, so that adding --test later trains nothing again.
"""

import argparse
import json
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import spacy
import torch
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training.initialize import init_nlp
from spacy.training.loop import train as spacy_train

from spacy_dsm_gprl.formats import declare_labels, read_corpus
from spacy_dsm_gprl.guideline import Guideline, load_guideline
from spacy_dsm_gprl.pipeline.scorers import score_entities
from spacy_dsm_gprl.training.choices import Choices
from spacy_dsm_gprl.training.passages import as_examples
from spacy_dsm_gprl.training.phases import EVALUATIONS, WARMUP_SHARE, fit_schedule
from spacy_dsm_gprl.training.run import train

HERE = Path(__file__).parent
CONLL_LABELS = ("country", "location", "misc", "organisation", "person")
NEW_LABELS = ("album", "award", "musicgenre")

Splits = dict[str, list[Doc]]


def f1(nlp: Language, docs: Sequence[Doc], labels: Collection[str] | None = None) -> float:
    """One scorer for both systems: exact span and label, on raw text."""
    examples = as_examples(nlp, docs if labels is None else only(docs, labels, declare=True))
    for example, doc in zip(examples, nlp.pipe(doc.text for doc in docs), strict=True):
        example.predicted = doc
    return round(100 * score_entities(examples, spans_key="nested")["ents_f"], 1)


def only(docs: Sequence[Doc], labels: Collection[str], *, declare: bool) -> list[Doc]:
    copies = [doc.copy() for doc in docs]
    for doc in copies:
        doc.ents = doc.spans["nested"] = [ent for ent in doc.ents if ent.label_ in labels]
    if declare:
        declare_labels(copies, labels)
    return copies


def train_dsmer(data: Splits, output: Path, choices: Choices) -> Language:
    return train(
        data["train"],
        output,
        tokenizer=spacy.blank("en"),
        dev=data["dev"],
        choices=choices,
        overwrite=True,
    )


def train_ner(data: Splits, output: Path, rate: float, steps: float, upper: bool) -> None:
    """steps: as a multiple of those that dsmer_ner takes"""
    for split in ("train", "dev"):
        DocBin(docs=data[split]).to_disk(output / f"{split}.spacy")
    schedule = fit_schedule(sum(map(len, data["train"])))
    between = round(steps * schedule.steps / EVALUATIONS)
    overrides = {
        "paths.train": str(output / "train.spacy"),
        "paths.dev": str(output / "dev.spacy"),
        "components.ner.model.use_upper": upper,
        "training.max_steps": EVALUATIONS * between,
        "training.eval_frequency": between,
        "training.batcher.size": schedule.batch_words,
        "training.optimizer.learn_rate.initial_rate": rate,
        "training.optimizer.learn_rate.warmup_steps": round(WARMUP_SHARE * EVALUATIONS * between),
    }
    spacy_train(init_nlp(spacy.util.load_config(HERE / "ner.cfg", overrides)), output)


def by_guideline(
    nlp: Language, test: list[Doc], guideline: Guideline, labels: Collection[str]
) -> dict[str, Any]:
    """Add labels with their definition and five examples, and score those labels alone."""
    pipe: Any = nlp.get_pipe("dsmer_ner")
    for label in labels:
        entries = [entry for entry in guideline.entries if entry.label == label]
        pipe.add_label(
            label,
            definition=next(entry.text for entry in entries if entry.kind == "definition"),
            examples=[
                f"{text[:start]}[{text[start:end]}]{text[end:]}"
                for _, kind, text, start, end in entries
                if kind == "example"
            ][:5],
        )
    gold = [ent for doc in test for ent in doc.ents if ent.label_ in labels]
    typed = list(zip(gold, pipe.explain_all(gold), strict=True))
    right = sum(ent.label_ == why.label for ent, why in typed)
    among_new = sum(ent.label_ == min(labels, key=why.distances.get) for ent, why in typed)
    return {
        "new_f1": f1(nlp, test, labels),
        "gold_spans": len(gold),
        "typing_accuracy": round(100 * right / len(gold), 1),
        "chance": round(100 / len(pipe.labels), 1),
        "typing_accuracy_among_new": round(100 * among_new / len(gold), 1),
    }


def new_labels(data: Splits, test: list[Doc], guideline: Guideline, output: Path) -> dict[str, Any]:
    """Train without some labels. Add them by guideline alone, and then by annotation."""
    old = [label for label in guideline.labels if label not in NEW_LABELS]
    known = Guideline(tuple(old), tuple(e for e in guideline.entries if e.label in old))
    without = {split: only(docs, old, declare=False) for split, docs in data.items()}
    if not (output / "old/model-best").is_dir():
        train_dsmer(without, output / "old", Choices(guideline=known))
    nlp = spacy.load(output / "old/model-best")
    result: dict[str, Any] = {"old_f1_before": f1(nlp, test, old)}

    result["by_guideline"] = by_guideline(nlp, test, guideline, NEW_LABELS)
    result["by_guideline"]["old_f1"] = f1(nlp, test, old)

    partial = {split: only(docs, NEW_LABELS, declare=True) for split, docs in data.items()}
    nlp = train_dsmer(
        partial, output / "new", Choices(guideline=guideline, source=str(output / "old"))
    )
    result["by_annotation"] = {"new_f1": f1(nlp, test, NEW_LABELS), "old_f1": f1(nlp, test, old)}
    return result


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("crossner", type=Path)
    parser.add_argument("system", choices=["dsmer", "ner", "new-labels", "transfer"])
    parser.add_argument("domain", choices=["ai", "literature", "music"])
    parser.add_argument("--sentences", type=int, default=100, help="the first so many")
    parser.add_argument("--no-guideline", action="store_true")
    parser.add_argument("--rate", type=float, default=3e-4, help="of ner")
    parser.add_argument("--steps", type=float, default=1.5, help="of ner, against dsmer_ner")
    parser.add_argument("--upper", action="store_true", help="give ner a hidden layer")
    parser.add_argument("--source", help="for transfer: a dsmer_ner trained on CoNLL-2003")
    parser.add_argument("--test", action="store_true", help="also score on the test split")
    args = parser.parse_args()

    folder, blank = args.crossner / args.domain, spacy.blank("en")
    data = {s: read_corpus([folder / f"{s}.txt"], blank).docs for s in ("train", "dev", "test")}
    data["train"] = data["train"][: args.sentences]
    guideline = load_guideline(HERE.parent / f"assets/guidelines/{args.domain}.yml")
    variant = {
        "ner": f"-{args.rate:g}-x{args.steps:g}" + "-upper" * args.upper,
        "dsmer": "-bare" * args.no_guideline,
    }.get(args.system, "")
    name = f"{args.domain}-{args.sentences}-{args.system}{variant}"
    output, file = HERE.parent / "training/crossner" / name, HERE / f"results/{name}.json"
    output.mkdir(parents=True, exist_ok=True)
    split = "test" if args.test else "dev"
    if args.system == "new-labels":
        result = new_labels(data, data[split], guideline, output) | {"split": split}
    elif args.system == "transfer":
        labels = [label for label in guideline.labels if label not in CONLL_LABELS]
        result = by_guideline(spacy.load(args.source), data[split], guideline, labels) | {
            "split": split
        }
    else:
        if file.is_file() and (output / "model-best").is_dir():
            result = json.loads(file.read_bytes())
        else:
            start = time.monotonic()
            if args.system == "ner":
                train_ner(data, output, args.rate, args.steps, args.upper)
            else:
                train_dsmer(
                    data, output, Choices("dsmer_ner", None if args.no_guideline else guideline)
                )
            result = {
                "seconds": round(time.monotonic() - start),
                "threads": torch.get_num_threads(),
            }
            result["dev_f1"] = f1(spacy.load(output / "model-best"), data["dev"])
        if args.test:
            result["test_f1"] = f1(spacy.load(output / "model-best"), data["test"])
    file.write_text(json.dumps(result, indent=2) + "\n")
    print(name, "F1:", result)


if __name__ == "__main__":
    main()
