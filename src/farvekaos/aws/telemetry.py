"""A log line for every message, and four metrics for the race. See docs/operating.md."""

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from farvekaos.service.report import Report

NAMESPACE = "Farvekaos"

_NEEDS_AN_OPERATOR = ("try_again", "room_damaged", "room_too_new")


def log(logger: Logger, report: Report, request_id: str) -> None:
    # The keys go with each call: a Logger's own are shared by all the threads of a process.
    is_trouble = report.trouble or report.outcome in _NEEDS_AN_OPERATOR
    (logger.warning if is_trouble else logger.info)(
        report.outcome,
        room=report.room,
        action=report.action,
        request_id=request_id,
        trouble=report.trouble,
    )


def publish_metrics(report: Report, stack: str) -> None:
    if not report.verdicts and report.late_press_ms is None:
        return
    metrics = EphemeralMetrics(namespace=NAMESPACE, service=stack)
    for race in report.verdicts:
        metrics.add_metric("RaceCaught" if race.caught else "RaceSafe", MetricUnit.Count, 1)
        if race.margin_ms is not None:
            metrics.add_metric("RaceMargin", MetricUnit.Milliseconds, race.margin_ms)
    if report.late_press_ms is not None:
        metrics.add_metric("LatePress", MetricUnit.Milliseconds, report.late_press_ms)
    metrics.flush_metrics()
