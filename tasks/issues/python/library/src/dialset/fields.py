from urllib.parse import urlsplit

REQUIRED = object()


class Field:
    """How to turn the text of one setting into its value."""

    def __init__(self, *, default=REQUIRED, secret=False):
        self.default = default
        self.secret = secret

    def parse(self, text):
        raise NotImplementedError

    def show(self, value):
        return "***" if self.secret else repr(value)


class Text(Field):
    def parse(self, text):
        return text


class Integer(Field):
    def __init__(self, *, minimum=None, maximum=None, **options):
        super().__init__(**options)
        self.minimum = minimum
        self.maximum = maximum

    def parse(self, text):
        number = int(text)
        if self.minimum is not None and number < self.minimum:
            raise ValueError(f"{number} is below {self.minimum}")
        if self.maximum is not None and number > self.maximum:
            raise ValueError(f"{number} is above {self.maximum}")
        return number


class Boolean(Field):
    WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

    def parse(self, text):
        if text.lower() not in self.WORDS:
            raise ValueError("expected true or false")
        return self.WORDS[text.lower()]


class Choice(Field):
    def __init__(self, *choices, **options):
        super().__init__(**options)
        if not choices:
            raise ValueError("a Choice needs at least one choice")
        self.choices = choices

    def parse(self, text):
        if text not in self.choices:
            raise ValueError(f"expected one of {', '.join(self.choices)}")
        return text


class Url(Field):
    def parse(self, text):
        parts = urlsplit(text)
        if not parts.scheme or not parts.hostname:
            raise ValueError("expected a URL with a scheme and a host")
        if parts.port == 0:
            raise ValueError("the port cannot be 0")
        return text


class List(Field):
    """Items with commas between them, as a tuple. It is secret if its items are."""

    def __init__(self, item, **options):
        super().__init__(**options)
        self.item = item
        self.secret = self.secret or item.secret

    def parse(self, text):
        values = []
        for piece in filter(None, map(str.strip, text.split(","))):
            try:
                values.append(self.item.parse(piece))
            except ValueError as error:
                raise ValueError(f"item {piece!r}: {error}") from error
        return tuple(values)
