"""Scores, error analysis and the report."""

from .report import write_report
from .result import Evaluation
from .running import evaluate_pipeline

__all__ = ["Evaluation", "evaluate_pipeline", "write_report"]
