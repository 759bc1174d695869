"""The Report as one HTML page, with no script and nothing fetched."""

from collections.abc import Iterable, Sequence
from html import escape

from chessrank_desktop.base.paths import resource
from chessrank_desktop.report.charts import Bar, Chart, Subject
from chessrank_desktop.report.entry import Spot
from chessrank_desktop.report.report import Report
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.wording import report as words
from chessrank_desktop.wording import terms

_MOST_LINKS = 60


def report_html(report: Report, familiar: bool = False) -> str:
    title = escape(f"Report for {report.player}")
    headline = [terms.counted(len(report.entries), "game"), words.record_text(report), words.rating_text(report)]
    findings = [
        f"<li><h3>{escape(words.key_text(finding.subject))}</h3><p>{escape(words.finding_text(finding))}</p>"
        f"<details><summary>Where it happened</summary>{_links(finding.spots)}</details></li>"
        for finding in report.findings
    ]
    costs = f"<ol>{''.join(findings)}</ol>" if findings else f"<p>{escape(words.no_findings(report))}</p>"
    skipped = [("", (skip.order, skip.white, skip.black, words.skip_text(skip))) for skip in report.skipped]
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><style>{resource("report.css").read_text(encoding="utf-8")}</style></head>
<body><header><h1>{title}</h1><p class="big">{terms.figure(report.accuracy)} <small>mean accuracy</small></p>
<p>{escape(" · ".join(headline))}</p></header>
<section><h2>What costs most</h2>{costs}</section>
<div class="charts">{"".join(_chart(chart, familiar) for chart in report.charts)}</div>
<section><h2>Games</h2>{_games(report, familiar)}</section>
{f"<section><h2>Skipped</h2>{_table(('No.', 'White', 'Black', 'Reason'), skipped)}</section>" if skipped else ""}
<footer>Made with ChessRank Desktop. {escape(words.method_text(report))}</footer></body></html>
"""


def _chart(chart: Chart, familiar: bool) -> str:
    rows = "".join(_bar(chart, bar, familiar) for bar in chart.bars)
    if chart.subject is Subject.OVER_TIME:
        rows = f"{_trend(chart)}<details><summary>The figures</summary>{rows}</details>"
    return f"<section><h2>{escape(words.chart_title(chart))}</h2>{rows}</section>"


def _bar(chart: Chart, bar: Bar, familiar: bool) -> str:
    return (
        f'<details><summary class="bar"><span>{escape(words.bar_name(chart, bar, familiar))}</span>'
        f'<i><i style="width:{100 * words.bar_share(chart, bar):.1f}%"></i></i><b>{words.bar_value(chart, bar)}</b>'
        f"<small>{words.bar_sample(chart, bar)}</small></summary>{_links(bar.spots)}</details>"
    )


def _trend(chart: Chart) -> str:
    low = min(bar.value for bar in chart.bars) // 10 * 10 - 10
    step = 420 / (len(chart.bars) - 1)
    points = " ".join(
        f"{40 + i * step:.0f},{130 - 120 * (b.value - low) / (100 - low):.0f}" for i, b in enumerate(chart.bars)
    )
    first, last = (escape(words.bar_name(chart, bar)) for bar in (chart.bars[0], chart.bars[-1]))
    return (
        '<svg viewBox="0 0 470 155" role="img" aria-label="Accuracy over time"><path d="M40 10H460M40 130H460"/>'
        f'<text y="14">100</text><text y="134">{low:.0f}</text><text x="40" y="150">{first}</text>'
        f'<text x="460" y="150" text-anchor="end">{last}</text><polyline points="{points}"/></svg>'
    )


def _links(spots: Sequence[Spot]) -> str:
    links = [
        f'<a href="#game-{entry.order}">Game {entry.order}{escape(f", {error.move}") if error else ""}</a>'
        for entry, error, _ in spots[:_MOST_LINKS]
    ]
    more = [f"and {len(spots) - _MOST_LINKS:,} more"] if len(spots) > _MOST_LINKS else []
    return f'<p class="links">{" · ".join(links + more) or "None."}</p>'


def _games(report: Report, familiar: bool) -> str:
    head = ("No.", "Date", "Colour", "Opponent", "Result", "Opening", "Accuracy")
    rows = []
    for entry in report.entries:
        game = (entry.order, entry.date or "", terms.side(entry.color), entry.opponent, words.result_text(entry))
        play = (entry.summary.opening or "", terms.figure(entry.own.accuracy), *(entry.own.counts[e] for e in ERRORS))
        rows.append((f' id="game-{entry.order}"', game + play))
    return _table((*head, *(terms.label_name(label, familiar) for label in ERRORS)), rows)


def _table(head: Iterable[str], rows: Iterable[tuple[str, Iterable[object]]]) -> str:
    body = "\n".join(
        f"<tr{anchor}>{''.join(f'<td>{escape(str(c))}</td>' for c in cells)}</tr>" for anchor, cells in rows
    )
    return f"<table><tr>{''.join(f'<th>{escape(name)}</th>' for name in head)}</tr>\n{body}</table>"
