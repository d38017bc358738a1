import traceback

import pytest

from dialset import Environment, Field, Integer, List, Schema, SettingsError, Url

PASSWORD = "marzipan"
NO_SCHEME = f"//shop:{PASSWORD}@db.example.org/orders"


def logged(error):
    """All that a log could hold of an error."""
    return "\n".join([*traceback.format_exception(error), repr(error), repr(error.problems)])


def load_error(field, text):
    with pytest.raises(SettingsError) as caught:
        Schema(database=field).load(Environment("APP_", {"APP_DATABASE": text}))
    return caught.value


def test_names_the_setting_but_not_its_value():
    error = load_error(Url(secret=True), NO_SCHEME)
    assert PASSWORD not in logged(error)
    assert [(problem.name, problem.origin) for problem in error.problems] == [("database", "APP_DATABASE")]
    assert "APP_DATABASE" in str(error)


def test_other_settings_are_still_quoted():
    schema = Schema(database=Url(secret=True), port=Integer())
    variables = {"APP_DATABASE": NO_SCHEME, "APP_PORT": "eighty"}
    with pytest.raises(SettingsError) as caught:
        schema.load(Environment("APP_", variables))
    assert PASSWORD not in logged(caught.value)
    assert "eighty" in str(caught.value)


def test_the_reason_does_not_repeat_the_value():
    assert PASSWORD not in logged(load_error(Integer(secret=True), PASSWORD))
    assert "73914682" not in logged(load_error(Integer(secret=True, maximum=9), "73914682"))


def test_the_reason_does_not_repeat_a_part_of_the_value():
    # Without its host, the password is where the port should be.
    assert PASSWORD not in logged(load_error(Url(secret=True), f"postgres://shop:{PASSWORD}/orders"))
    replicas = f"postgres://db.example.org, {NO_SCHEME}"
    assert PASSWORD not in logged(load_error(List(Url(), secret=True), replicas))
    assert PASSWORD not in logged(load_error(List(Url(secret=True)), replicas))


def test_a_kind_of_ones_own_is_covered():
    class Key(Field):
        def parse(self, text):
            raise ValueError(f"unknown prefix {text.partition('-')[0]}")

    assert PASSWORD not in logged(load_error(Key(secret=True), f"{PASSWORD}-1234"))


def test_replace_is_covered():
    settings = Schema(database=Url(secret=True, default=None)).load()
    with pytest.raises(SettingsError) as caught:
        settings.replace(database=NO_SCHEME)
    assert PASSWORD not in logged(caught.value)
    assert [problem.name for problem in caught.value.problems] == ["database"]
