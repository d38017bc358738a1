import pytest

from dialset import Environment, File, Integer, Schema, SettingsError, Text

SCHEMA = Schema(host=Text(), port=Integer(default=8000, maximum=65535))


def test_a_later_source_wins(tmp_path):
    path = tmp_path / "app.conf"
    path.write_text("# Local\nhost = example.org\nport = never parsed\n")
    settings = SCHEMA.load(File(path), Environment("APP_", {"APP_PORT": "81", "APP_OTHER": "x"}))
    assert (settings.host, settings.port) == ("example.org", 81)


def test_reports_every_problem(tmp_path):
    path = tmp_path / "app.conf"
    path.write_text("prot = 80\nport = eighty\n")
    with pytest.raises(SettingsError) as caught:
        SCHEMA.load(File(path))
    found = {problem.name: problem.origin for problem in caught.value.problems}
    assert found == {"prot": f"{path}:1", "port": f"{path}:2", "host": None}


def test_quotes_a_bad_value_with_the_reason():
    with pytest.raises(SettingsError, match="cannot use '70000': 70000 is above 65535"):
        SCHEMA.load(Environment("APP_", {"APP_HOST": "example.org", "APP_PORT": "70000"}))


def test_a_missing_file_is_a_problem(tmp_path):
    with pytest.raises(SettingsError, match="absent.conf"):
        SCHEMA.load(File(tmp_path / "absent.conf"))


def test_refuses_a_reserved_name():
    with pytest.raises(ValueError, match="explain"):
        Schema(explain=Text())
