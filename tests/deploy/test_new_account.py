"""What `make deploy` says on a new account. No emulator has such a one, so answers are given."""

from datetime import UTC, datetime
from unittest.mock import Mock

import pytest
from boto3.session import Session
from botocore.stub import Stubber

from deploy import Failure
from deploy.new_account import failure_explained, lambda_limit_warning
from deploy.stack import Stack

NOT_VERIFIED = (
    'Resource handler returned message: "Access denied for operation '
    "'AWS::CloudFront::Distribution': Your account must be verified before you can add new "
    'CloudFront resources."'
)


def answering(service):
    client = Session().client(service)
    stubber = Stubber(client)
    stubber.activate()
    session = Mock(region_name="eu-north-1", client={service: client}.get)
    return Stack("dev", "farvekaos-dev", [], session, "123456789012"), stubber


def explanation(stack):
    with pytest.raises(Failure) as raised, failure_explained(stack):
        raise Failure("It failed.")
    return str(raised.value)


def after(*events):
    stack, aws = answering("cloudformation")
    same = {"StackId": "s", "EventId": "e", "StackName": "s", "Timestamp": datetime.now(UTC)}
    listed = [
        {**same, "ResourceStatus": state, "ResourceStatusReason": why} for state, why in events
    ]
    aws.add_response("describe_stack_events", {"StackEvents": listed})
    return explanation(stack)


def test_only_a_low_lambda_limit_is_warned_of():
    stack, aws = answering("lambda")
    for limit in (10, 1000):
        aws.add_response("get_account_settings", {"AccountLimit": {"ConcurrentExecutions": limit}})
    assert "only 10 Lambda handlers" in lambda_limit_warning(stack)
    assert lambda_limit_warning(stack) is None


def test_a_limit_that_may_not_be_read_does_not_stop_the_deploy():
    stack, aws = answering("lambda")
    aws.add_client_error("get_account_settings", "AccessDeniedException")
    assert "could not read" in lambda_limit_warning(stack)


def test_an_unverified_account_is_sent_to_support_and_told_how_to_start_again():
    said = after(("ROLLBACK_COMPLETE", ""), ("CREATE_FAILED", NOT_VERIFIED))
    assert said.startswith("It failed.")
    assert "AWS Support" in said
    assert "make destroy TO=dev" in said


def test_a_failed_update_is_never_told_to_destroy_the_stack():
    assert after(("UPDATE_ROLLBACK_COMPLETE", ""), ("UPDATE_FAILED", "No.")) == "It failed."


def test_a_failure_before_there_is_a_stack_stands_as_it_is():
    stack, aws = answering("cloudformation")
    aws.add_client_error("describe_stack_events", "ValidationError", "does not exist")
    assert explanation(stack) == "It failed."
