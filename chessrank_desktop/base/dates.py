"""Dates as people write them."""

import calendar
import datetime
import re

_DAY_FIRST = re.compile(r"\d\d?\. ?\d\d?\.")
_YEAR_FIRST = re.compile(r"\d{4}")


def typed_date(text: str, *, last: bool = False) -> datetime.date:
    """A bare year or month stands for its first day, or its `last`.

    Raises ValueError, also for "03/04/2024", which may be either day.
    """
    [span] = date_spans(text)
    return span[last]


def calendar_span(year: int, month: int | None = None, day: int | None = None) -> tuple[datetime.date, datetime.date]:
    """The first and last day of a year, a month or a day. Raises ValueError."""
    first, last_month = datetime.date(year, month or 1, 1 if day is None else day), month or 12
    return first, datetime.date(year, last_month, day or calendar.monthrange(year, last_month)[1])


def date_spans(text: str) -> list[tuple[datetime.date, datetime.date]]:
    """All that `text` can mean: nothing, one span, or two where day and month may be either way round."""
    text = re.sub(r"^(\d{4})[./](\d\d?)$", r"\1-\2", text.strip())
    orders = [False] if _YEAR_FIRST.match(text) else [True] if _DAY_FIRST.match(text) else [True, False]
    return list(dict.fromkeys(span for order in orders if (span := _span(text, day_first=order))))


def _span(text: str, *, day_first: bool) -> tuple[datetime.date, datetime.date] | None:
    from dateutil import parser

    try:
        first, last = (
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
            for default in (datetime.datetime(1, 1, 1), datetime.datetime(2, 12, 31))
        )
    except (ValueError, ArithmeticError):
        return None
    day_without_month = first != last and first.day == last.day
    return None if first.year != last.year or f"{first.year:04}" not in text or day_without_month else (first, last)
