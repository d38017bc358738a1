from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """One mistake. `origin` is the place to correct it, if there is one."""

    name: str
    message: str
    origin: str | None = None

    def __str__(self):
        place = f" ({self.origin})" if self.origin else ""
        return f"{self.name}{place}: {self.message}"


class SettingsError(Exception):
    def __init__(self, problems):
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))
