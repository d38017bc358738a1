from .errors import Problem, SettingsError
from .fields import REQUIRED
from .settings import Settings


class Schema:
    """The settings of an application, by name."""

    def __init__(self, **fields):
        for name in fields:
            if name != name.lower() or name.startswith("_") or hasattr(Settings, name):
                raise ValueError(f"{name!r} cannot be the name of a setting")
        self.fields = fields

    def load(self, *sources):
        entries, problems = self._read(sources)
        values, origins = {}, {}
        for name, field in self.fields.items():
            entry = entries.get(name)
            if entry:
                try:
                    values[name], origins[name] = field.parse(entry.text), entry.origin
                except ValueError as error:
                    problems.append(Problem(name, f"cannot use {entry.text!r}: {error}", entry.origin))
            elif field.default is REQUIRED:
                problems.append(Problem(name, "is required"))
            else:
                values[name], origins[name] = field.default, "default"
        if problems:
            raise SettingsError(problems)
        return Settings(self.fields, values, origins)

    def _read(self, sources):
        entries, problems = {}, []
        for source in sources:
            found, mistakes = source.read(list(self.fields))
            entries.update(found)
            problems += mistakes
        return entries, problems
