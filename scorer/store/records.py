"""Reads the JSON that the database holds. Only what fails here counts as damage: any other error is a bug."""

import json
from typing import Any

import msgspec


class Damaged(Exception):
    """A record is not as zanzi writes it."""


def decoded(stored: Any, kind: Any) -> Any:
    try:
        value = json.loads(stored)
    except (TypeError, ValueError, RecursionError) as error:
        raise Damaged from error
    return checked(value, kind)


def checked(value: object, kind: Any) -> Any:
    """As that type, with its tuples and dataclasses rebuilt."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Damaged from error
