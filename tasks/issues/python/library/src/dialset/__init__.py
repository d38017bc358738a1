"""Typed settings from files and the environment."""

from .errors import Problem, SettingsError
from .fields import Boolean, Choice, Field, Integer, List, Text, Url
from .schema import Schema
from .settings import Settings
from .sources import Environment, File

__all__ = [
    "Boolean",
    "Choice",
    "Environment",
    "Field",
    "File",
    "Integer",
    "List",
    "Problem",
    "Schema",
    "Settings",
    "SettingsError",
    "Text",
    "Url",
]
