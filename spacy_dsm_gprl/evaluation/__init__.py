"""Scores, error analysis and the report."""

from .result import Evaluation
from .running import evaluate_pipeline

__all__ = ["Evaluation", "evaluate_pipeline"]
