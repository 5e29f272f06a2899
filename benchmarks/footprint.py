"""What needs a fresh process to measure: load time, memory, and growth with a Doc's length."""

import multiprocessing
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil
import spacy
import torch
from spacy.language import Language

from spacy_dsm_gprl.training.phases import COMPONENTS

from .corpora import paragraphs, read_split
from .plan import speed_models

SECONDS_BETWEEN_READINGS = 0.01


def load(system: str, dtype: str) -> Language:
    config = {f"components.{system}.dtype": dtype} if system in COMPONENTS else {}
    return spacy.load(speed_models()[system].model, config=config)


def annotate(nlp: Language, texts: Sequence[str], batch_size: int) -> None:
    for _ in nlp.pipe(texts, batch_size=batch_size):
        pass


def seconds(work: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def megabytes() -> int:
    return psutil.Process().memory_info().rss >> 20


def with_peak(work: Callable[[], Any]) -> tuple[Any, int]:
    """The system's own high-water mark cannot be reset, and loading would have set it.

    RETURNS: the work's result, and the most megabytes resident meanwhile
    """
    done = threading.Event()

    def watch() -> int:
        peak = megabytes()
        while not done.wait(SECONDS_BETWEEN_READINGS):
            peak = max(peak, megabytes())
        return peak

    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(watch)
        try:
            result = work()
        finally:
            done.set()
    return result, peak.result()


def footprint(system: str, dtype: str, batch_size: int, mirror: Path | None) -> dict[str, Any]:
    """The peak is over loading, 128 sentences as Docs of their own, and the same as one Doc."""
    docs = read_split("litbank", "test", mirror)[:128]
    short, (long,) = [doc.text for doc in docs], paragraphs(docs, len(docs))
    torch.set_num_threads(1)

    def work() -> float:
        start = time.perf_counter()
        nlp = load(system, dtype)
        nlp(short[0])
        loaded = time.perf_counter()
        torch.set_num_threads(2)
        annotate(nlp, short, batch_size)
        nlp(long.text)
        return loaded - start

    taken, peak = with_peak(work)
    return {"load_seconds": round(taken, 2), "peak_megabytes": peak}


def scaling(system: str, mirror: Path | None) -> dict[str, Any]:
    """A Doc of 150,000 words, between two of 15,000."""
    tokens = [token for doc in read_split("litbank", "test", mirror) for token in doc] * 10
    small, large = (" ".join(t.text for t in tokens[:count]) for count in (15_000, 150_000))
    torch.set_num_threads(2)
    nlp = load(system, "float32")
    nlp(small[:100])
    before = megabytes()
    times, peak = with_peak(lambda: [seconds(nlp, text) for text in (small, large, small)])
    ratio = 2 * times[1] / (times[0] + times[2])
    return {"time_ratio": round(ratio, 1), "added_megabytes": peak - before}


def apart(work: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        result = pool.submit(work, *arguments).result()
    print(work.__name__, *arguments[:-1], result, flush=True)
    return result
