"""Events as API Gateway builds them for a WebSocket API's Lambda integration."""

import base64
import random
import time
from typing import Any

Event = dict[str, Any]

_EVENT_TYPES = {"$connect": "CONNECT", "$disconnect": "DISCONNECT"}


def new_id() -> str:
    return base64.urlsafe_b64encode(random.randbytes(11)).decode()


def connect_event(connection: str, connected_at: int) -> Event:
    return _event("$connect", connection, connected_at, connected_at)


def disconnect_event(connection: str, connected_at: int, stamp: int) -> Event:
    return _event("$disconnect", connection, connected_at, stamp)


def message_event(
    connection: str, connected_at: int, stamp: int, text: str, source_ip: str = "127.0.0.1"
) -> Event:
    # On AWS a press has a route of its own, but only for the throttle: no handler reads the route.
    event = _event("$default", connection, connected_at, stamp)
    event["requestContext"]["messageId"] = event["requestContext"]["requestId"]
    event["requestContext"]["identity"]["sourceIp"] = source_ip
    return {**event, "body": text}


def _event(route: str, connection: str, connected_at: int, stamp: int) -> Event:
    request_id = new_id()
    return {
        "requestContext": {
            "routeKey": route,
            "eventType": _EVENT_TYPES.get(route, "MESSAGE"),
            "extendedRequestId": request_id,
            "requestTime": time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(stamp // 1000)),
            "messageDirection": "IN",
            "stage": "ws",
            "connectedAt": connected_at,
            "requestTimeEpoch": stamp,
            "identity": {"sourceIp": "127.0.0.1"},
            "requestId": request_id,
            "domainName": "localhost",
            "connectionId": connection,
            "apiId": "local",
        },
        "isBase64Encoded": False,
    }
