"""The two AWS clients, tuned so that a slow call fails while the player is still waiting."""

from typing import TYPE_CHECKING

from boto3.session import Session
from botocore.config import Config

from farvekaos.aws.certificates import share_certificates
from farvekaos.protocol.limits import DEVICES_IN_A_ROOM

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient
    from mypy_boto3_dynamodb import DynamoDBClient

_CONFIG = Config(
    retries={"mode": "standard", "total_max_attempts": 2},
    connect_timeout=1,
    read_timeout=1,
    max_pool_connections=DEVICES_IN_A_ROOM,
    tcp_keepalive=True,
)


def dynamodb(session: Session) -> "DynamoDBClient":
    return share_certificates(session.client("dynamodb", config=_CONFIG))


def connections(session: Session, callback_url: str) -> "ApiGatewayManagementApiClient":
    client = session.client("apigatewaymanagementapi", endpoint_url=callback_url, config=_CONFIG)
    return share_certificates(client)
