"""`annotate` with one worker and with two, beside two processes that share nothing.

OMP_NUM_THREADS=1 python -m benchmarks.workers --mirror DIR
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from .corpora import paragraphs, read_split
from .plan import GPRL, speed_models
from .runs import hardware, write_result
from .speed import count_words

COPIES = 3
SHARD_CHARACTERS = 10_000


def _start(texts: Path, out: Path, *options: str) -> subprocess.Popen:
    model = speed_models()[GPRL].model
    command = ["annotate", model, texts, f"{out}/", f"--shard-chars={SHARD_CHARACTERS}", *options]
    return subprocess.Popen([sys.executable, "-m", "spacy_dsm_gprl", *map(str, command)])


def _shards_per_second(out: Path, workers: int) -> float:
    """From the moment when every worker has loaded the model and finished a shard."""
    ends = sorted(shard.stat().st_mtime for shard in out.glob("part-*"))[workers - 1 : -workers]
    return (len(ends) - 1) / (ends[-1] - ends[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", type=Path)
    docs = paragraphs(read_split("litbank", "test", parser.parse_args().mirror))
    texts = [doc.text for doc in docs] * COPIES
    setups = {
        "one worker": (1, []),
        "two workers": (1, ["--n-process=2"]),
        "two separate processes": (2, []),
    }
    rates = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "texts.jsonl")
        file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        for name, (commands, options) in setups.items():
            outs = [Path(folder, f"{name} {number}") for number in range(commands)]
            for process in [_start(file, out, *options) for out in outs]:
                if process.wait():
                    sys.exit(f"annotate failed with {name}.")
            words = count_words(texts) / len(list(outs[0].glob("part-*")))
            workers = 2 if options else 1
            rates[name] = round(words * sum(_shards_per_second(out, workers) for out in outs))
    print(rates)
    write_result("workers", {"hardware": hardware(), "words_per_second": rates})


if __name__ == "__main__":
    main()
