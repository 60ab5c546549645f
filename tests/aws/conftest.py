import json

import pytest
from botocore.awsrequest import AWSResponse

from farvekaos.local.moto_store import mocked_session


@pytest.fixture
def session():
    with mocked_session() as session:
        yield session


class _Body:
    def __init__(self, content):
        self._content = content

    def stream(self, **_):
        yield self._content


@pytest.fixture
def aws_says():
    """An HTTP answer in AWS's form, for a `before-send` hook to give instead of sending."""

    def answer(status, error_type=None):
        headers = {"x-amzn-ErrorType": error_type} if error_type else {}
        body = json.dumps({"__type": error_type} if error_type else {}).encode()
        return AWSResponse("", status, headers, _Body(body))

    return answer
