"""The field type of money, which is kept as it is typed: the game has no one coinage."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from sheets.core.values import read_line


def _listed_coins(value: Any) -> str:
    if isinstance(value, dict):
        value = [f"{read_line(amount or 0)} {coin}" for coin, amount in value.items()]
    return read_line(", ".join(map(read_line, value)) if isinstance(value, list) else value)


Money = Annotated[str, BeforeValidator(_listed_coins)]
