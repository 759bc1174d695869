"""Dates as people type them into a filter."""

import calendar
import datetime
import re

_YEAR_OR_MONTH = re.compile(r"(\d{4})(?:-(\d\d?))?")
_YEAR_FIRST = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")
# Only with dots: with slashes, some countries put the month first.
_DAY_FIRST = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})")


def typed_date(text: str, *, last: bool = False) -> datetime.date:
    """A bare year or month stands for its first day, or its `last`. Raises ValueError."""
    if found := _DAY_FIRST.fullmatch(text):
        return datetime.date(*map(int, reversed(found.groups())))
    text = re.sub("[./]", "-", text)
    if found := _YEAR_OR_MONTH.fullmatch(text):
        year, month = int(found[1]), int(found[2] or (12 if last else 1))
        return datetime.date(year, month, calendar.monthrange(year, month)[1] if last else 1)
    if found := _YEAR_FIRST.fullmatch(text):
        return datetime.date(*map(int, found.groups()))
    return datetime.date.fromisoformat(text)
