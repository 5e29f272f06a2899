"""Speed and memory on the LitBank test text. Each system has a process of its own.

    python -m benchmarks.speed --mirror DIR

It needs the LitBank models of `python -m benchmarks.accuracy`, and idle cores.
"""

import argparse
import multiprocessing
import resource
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import spacy
import torch
from spacy.language import Language

from spacy_dsm_gprl.models.encoder import has_bfloat16
from spacy_dsm_gprl.text.rows import Row
from spacy_dsm_gprl.training.phases import COMPONENTS

from .corpora import BLANK, paragraphs, read_split
from .plan import speed_models
from .runs import hardware, write_result
from .scoring import score

TIMED_SENTENCES = 400
SENTENCES_PER_LONG_DOC = 100
PEER_BATCHES = {"short": (1, 4, 16, 64), "long": (1, 4)}
# Each system is timed on slices of the text, with the bare encoder after each slice, so that a
# drift in the machine's speed reaches both alike.
SLICES = 2


def load(system: str, dtype: str) -> Language:
    config = {f"components.{system}.dtype": dtype} if system in COMPONENTS else {}
    return spacy.load(speed_models()[system].model, config=config)


def seconds(work: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def peak_megabytes() -> int:
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


def annotate(nlp: Language, texts: Sequence[str], batch_size: int | None = None) -> None:
    for _ in nlp.pipe(texts, batch_size=batch_size):
        pass


@torch.no_grad()
def bare_seconds(nlp: Language, texts: Sequence[str]) -> float:
    """The transformer alone, on the very tensors that the component gives it."""
    pipe: Any = nlp.pipeline[0][1]
    encoder, layouts = pipe.network.encoder, []
    for batch in spacy.util.minibatch(texts, nlp.batch_size):
        read = [pipe.read(nlp.make_doc(text)) for text in batch]
        rows = [Row(text.words[w.start : w.end]) for text, windows in read for w in windows]
        for group in pipe.batches(rows):
            layouts += encoder.layouts([rows[index] for index in group])
    return sum(seconds(encoder.transform, layout) for layout in layouts)


def count_words(texts: Sequence[str]) -> int:
    return sum(len(BLANK.make_doc(text)) for text in texts)


def measure(system: str, dtype: str, mirror: Path | None) -> dict[str, Any]:
    docs = read_split("litbank", "test", mirror)
    timed = docs[:TIMED_SENTENCES]
    texts = {
        "short": [doc.text for doc in timed],
        "long": [doc.text for doc in paragraphs(timed, SENTENCES_PER_LONG_DOC)],
    }
    warm_up = [doc.text for doc in read_split("litbank", "dev", mirror)[:64]]
    torch.set_num_threads(1)
    start = time.perf_counter()
    nlp = load(system, dtype)
    nlp(texts["short"][0])
    result: dict[str, Any] = {"load_seconds": round(time.perf_counter() - start, 2)}
    latencies = [seconds(nlp, text) for text in texts["short"][::8]]
    result["latency_ms"] = round(1000 * statistics.median(latencies), 1)
    for kind, every in texts.items():
        torch.set_num_threads(1)
        batch = None
        if system not in COMPONENTS:
            sample = every[:64] if kind == "short" else [text[:2000] for text in every[:4]]
            batch = min(PEER_BATCHES[kind], key=lambda n: seconds(annotate, nlp, sample, n))
        for threads in (1, 2):
            torch.set_num_threads(threads)
            annotate(nlp, warm_up, batch)
            whole = bare = 0.0
            size = -(-len(every) // SLICES)
            for part in spacy.util.minibatch(every, size):
                whole += seconds(annotate, nlp, part, batch)
                if system in COMPONENTS and dtype == "float32":
                    bare += bare_seconds(nlp, part)
            words = count_words(every)
            result[f"{kind}_{threads}"] = {
                "words_per_second": round(words / whole),
                "bare_words_per_second": round(words / bare) if bare else None,
                "batch_size": batch or nlp.batch_size,
            }
    result["peak_megabytes"] = peak_megabytes()
    result["f1"] = score(nlp, docs)["f1"] if system in COMPONENTS else None
    return result


def scaling(system: str, mirror: Path | None) -> dict[str, Any]:
    """One Doc of 15,000 words, and then one of 150,000."""
    text = " ".join(doc.text for doc in read_split("litbank", "test", mirror))
    words = (text.split() * 10)[:150_000]
    torch.set_num_threads(2)
    nlp = load(system, "float32")
    nlp(" ".join(words[:20]))
    before = peak_megabytes()
    small, large = (seconds(nlp, " ".join(words[:count])) for count in (15_000, 150_000))
    return {"time_ratio": round(large / small, 1), "added_megabytes": peak_megabytes() - before}


def apart(work: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        result = pool.submit(work, *arguments).result()
    print(work.__name__, *arguments[:-1], result, flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", type=Path)
    mirror = parser.parse_args().mirror
    dtypes = ["float32", "int8"] + ["bfloat16"] * has_bfloat16(torch.device("cpu"))
    systems = [
        (s, dtype) for s in speed_models() for dtype in dtypes[: None if s in COMPONENTS else 1]
    ]
    result = {
        "hardware": hardware(),
        "systems": {f"{s} {dtype}": apart(measure, s, dtype, mirror) for s, dtype in systems},
        "scaling": {system: apart(scaling, system, mirror) for system in COMPONENTS},
    }
    write_result("speed", result)


if __name__ == "__main__":
    main()
