"""From an API Gateway WebSocket event to the service. One handler serves every route."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aws_lambda_powertools.utilities.data_classes import APIGatewayWebSocketEvent

from farvekaos.room.room import Envelope
from farvekaos.service.report import Report
from farvekaos.service.service import Service


@dataclass(frozen=True)
class Handler:
    service: Service
    record: Callable[[Report, str], None]  # is given each report, with its request id

    def __call__(self, raw_event: dict[str, Any]) -> dict[str, int]:
        event = APIGatewayWebSocketEvent(raw_event)
        request = event.request_context
        if request.event_type == "MESSAGE":
            envelope = Envelope(
                request.connection_id, request.connected_at, request.request_time_epoch
            )
            self.record(self.service.message(event.body or "", envelope), request.request_id)
        elif request.event_type == "DISCONNECT":
            self.record(self.service.disconnect(request.connection_id), request.request_id)
        # Answers are posted, never returned: that way a handler can answer and then go on judging.
        return {"statusCode": 200}
