import pytest

from dialset import Environment, Integer, Schema, SettingsError, Text


@pytest.fixture
def settings():
    schema = Schema(port=Integer(default=8000, maximum=65535), token=Text(secret=True))
    return schema.load(Environment("APP_", {"APP_TOKEN": "marzipan"}))


def test_explains_each_value(settings):
    assert settings.explain() == "port = 8000 (default)\ntoken = *** (APP_TOKEN)"
    assert repr(settings) == "Settings(port=8000, token=***)"


def test_cannot_be_changed(settings):
    with pytest.raises(AttributeError):
        settings.port = 1


def test_replace_makes_a_copy(settings):
    assert settings.replace(port="9000").port == 9000
    assert settings.port == 8000


def test_replace_checks_its_input(settings):
    with pytest.raises(SettingsError, match="cannot use '70000': 70000 is above 65535") as caught:
        settings.replace(port="70000", prot="1")
    assert [problem.name for problem in caught.value.problems] == ["port", "prot"]
