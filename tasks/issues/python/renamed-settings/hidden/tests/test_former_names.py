import pytest

from dialset import Environment, File, Integer, List, Schema, SettingsError, Text


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / "app.conf"
        path.write_text(text)
        return File(path)

    return write


def schema():
    return Schema(workers=Integer(default=1, formerly=["threads", "jobs"]))


def environment(**variables):
    return Environment("APP_", variables)


def test_reads_a_former_variable():
    assert schema().load(environment(APP_THREADS="2")).workers == 2
    assert schema().load(environment(APP_JOBS="3")).workers == 3
    assert schema().load(environment()).workers == 1


def test_a_former_name_satisfies_a_required_setting():
    hosts = Schema(hosts=List(Text(), formerly=["servers"]))
    assert hosts.load(environment(APP_SERVERS="a, b")).hosts == ("a", "b")


def test_the_new_variable_wins():
    assert schema().load(environment(APP_WORKERS="4", APP_THREADS="many")).workers == 4


def test_reads_a_former_name_in_a_file(file):
    assert schema().load(file("threads = 2\n")).workers == 2
    assert schema().load(file("workers = 4\nthreads = 2\n")).workers == 4
    assert schema().load(file("threads = 2\nworkers = 4\n")).workers == 4
    with pytest.raises(SettingsError, match="treads"):
        schema().load(file("treads = 2\n"))


def test_a_later_source_wins_under_either_name(file):
    assert schema().load(file("workers = 4\n"), environment(APP_THREADS="2")).workers == 2
    assert schema().load(environment(APP_WORKERS="4"), file("jobs = 3\n")).workers == 3
    assert schema().load(file("threads = 2\n"), environment(APP_WORKERS="4")).workers == 4


def test_the_origin_is_the_variable_that_was_set():
    assert "APP_THREADS" in schema().load(environment(APP_THREADS="2")).explain()
    with pytest.raises(SettingsError) as caught:
        schema().load(environment(APP_THREADS="many"))
    assert [problem.origin for problem in caught.value.problems] == ["APP_THREADS"]
