"""From an API Gateway WebSocket event to the service. One handler serves every route."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from farvekaos.room.devices import Envelope
from farvekaos.service.report import Report
from farvekaos.service.service import Guard, Service


@dataclass(frozen=True)
class Handler:
    service: Service
    record: Callable[[Report, str], None]  # is given each report, with its request id
    guard: Guard | None = None

    def __call__(self, event: dict[str, Any]) -> dict[str, int]:
        # Powertools has a class for this event, but importing it is 4% of a cold start.
        request = event["requestContext"]
        connection, request_id = request["connectionId"], request["requestId"]
        if request["eventType"] == "MESSAGE":
            envelope = Envelope(connection, request["connectedAt"], request["requestTimeEpoch"])
            report = self.service.message(event.get("body") or "", envelope, self.guard)
            self.record(report, request_id)
        elif request["eventType"] == "DISCONNECT":
            self.record(self.service.disconnect(connection), request_id)
        # Answers are posted, never returned: that way a handler can answer and then go on judging.
        return {"statusCode": 200}
