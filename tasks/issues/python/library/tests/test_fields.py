import pytest

from dialset import Boolean, Choice, Integer, List, Url


def test_integer_keeps_to_its_limits():
    field = Integer(minimum=1, maximum=10)
    assert field.parse("10") == 10
    for text in ["0", "11", "ten"]:
        with pytest.raises(ValueError):
            field.parse(text)


def test_boolean_ignores_case():
    assert Boolean().parse("Yes") is True
    assert Boolean().parse("FALSE") is False


def test_choice_lists_the_choices():
    with pytest.raises(ValueError, match="debug, info"):
        Choice("debug", "info").parse("loud")


def test_url_needs_a_host_and_a_usable_port():
    assert Url().parse("https://example.org:8443/a") == "https://example.org:8443/a"
    for text in ["example.org", "https://example.org:0", "https://example.org:http"]:
        with pytest.raises(ValueError):
            Url().parse(text)


def test_list_parses_each_item():
    assert List(Integer()).parse("1, 2,") == (1, 2)
    with pytest.raises(ValueError, match="item 'two'"):
        List(Integer()).parse("1, two")
