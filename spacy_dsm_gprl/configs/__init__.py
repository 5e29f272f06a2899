"""A training config for each component, profile and phase."""

from pathlib import Path

from ..errors import InputError

FOLDER = Path(__file__).parent


def config_path(component: str, profile: str, phase: str | None = None) -> Path:
    """phase: one that follows the first"""
    path = FOLDER / ".".join(filter(None, [component, profile, phase, "cfg"]))
    if not path.is_file():
        profiles = sorted({config.name.split(".")[1] for config in FOLDER.glob("*.cfg")})
        raise InputError(f"There is no profile {profile!r}. Choose from: {', '.join(profiles)}.")
    return path
