import pytest

from chessrank_desktop.base.dates import typed_date


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2026-03-05", "2026-03-05", "2026-03-05"),
        ("2026.3.5", "2026-03-05", "2026-03-05"),
        ("20260305", "2026-03-05", "2026-03-05"),
        ("5.3.2026", "2026-03-05", "2026-03-05"),
        ("2024-02", "2024-02-01", "2024-02-29"),
        ("2026", "2026-01-01", "2026-12-31"),
    ],
)
def test_a_typed_date(text, first, last):
    assert (typed_date(text).isoformat(), typed_date(text, last=True).isoformat()) == (first, last)


@pytest.mark.parametrize("text", ["3/5/2026", "2026-13", "2026-02-30", "0000", "March"])
def test_what_is_doubtful_or_no_date_is_refused(text):
    with pytest.raises(ValueError):
        typed_date(text, last=True)
