"""The positional half of the coach: what a quiet move is for, and what it gives up."""

from chessrank_desktop.coach.position.compare import conceded, faults, missed_purposes, purposes

DETECTORS = (purposes, missed_purposes, faults, conceded)
