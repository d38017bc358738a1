from .errors import Problem, SettingsError


class Settings:
    """Loaded values, as attributes that cannot be set."""

    def __init__(self, fields, values, origins):
        vars(self).update(values, _fields=fields, _values=values, _origins=origins)

    def __setattr__(self, name, value):
        raise AttributeError("settings cannot be changed: use replace()")

    def __repr__(self):
        return f"Settings({', '.join(f'{name}={self._show(name)}' for name in self._fields)})"

    def explain(self):
        """A line for each setting, with its value and where that came from."""
        return "\n".join(f"{name} = {self._show(name)} ({self._origins[name]})" for name in self._fields)

    def replace(self, **texts):
        """A copy with some settings parsed from new text."""
        values, origins, problems = dict(self._values), dict(self._origins), []
        for name, text in texts.items():
            if name not in self._fields:
                problems.append(Problem(name, "is not a setting", "replace"))
                continue
            try:
                values[name], origins[name] = self._fields[name].parse(text), "replace"
            except ValueError as error:
                problems.append(Problem(name, f"cannot use {text!r}: {error}", "replace"))
        if problems:
            raise SettingsError(problems)
        return Settings(self._fields, values, origins)

    def _show(self, name):
        return self._fields[name].show(self._values[name])
