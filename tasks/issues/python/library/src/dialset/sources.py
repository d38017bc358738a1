import os
from dataclasses import dataclass, field
from pathlib import Path

from .errors import Problem


@dataclass(frozen=True)
class Entry:
    """The text that a source has for one name."""

    text: str = field(repr=False)
    origin: str


class Environment:
    def __init__(self, prefix, variables=None):
        self.prefix = prefix
        self.variables = os.environ if variables is None else variables

    def read(self, names):
        """Returns the entries that it has for these names, and its problems."""
        entries = {}
        for name in names:
            variable = self.prefix + name.upper()
            if variable in self.variables:
                entries[name] = Entry(self.variables[variable], variable)
        return entries, []


class File:
    def __init__(self, path):
        self.path = Path(path)

    def read(self, names):
        """Returns the entries that it has for these names, and its problems."""
        try:
            lines = self.path.read_text(encoding="utf-8").splitlines()
        except OSError as error:
            return {}, [Problem(str(self.path), error.strerror)]
        entries, problems = {}, []
        for number, line in enumerate(map(str.strip, lines), start=1):
            if not line or line.startswith("#"):
                continue
            origin = f"{self.path}:{number}"
            name, equals, text = map(str.strip, line.partition("="))
            if not equals or not name.isidentifier():
                problems.append(Problem(origin, "expected name = value"))
            elif name not in names:
                problems.append(Problem(name, "is not a setting", origin))
            else:
                entries[name] = Entry(text, origin)
        return entries, problems
