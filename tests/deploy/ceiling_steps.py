"""The ceiling's chain on ministack, which has every link but two. Those are stood in for here.

It sends EventBridge no event for an alarm, and its Step Functions cannot call API Gateway.
"""

import json

from botocore import xform_name


def count(account, metric, number):
    """ministack's gateway publishes no metrics of its own."""
    where = [{"Name": "ApiId", "Value": account.resource("Api")}, {"Name": "Stage", "Value": "ws"}]
    datum = {"MetricName": metric, "Dimensions": where, "Value": number}
    account.client("cloudwatch").put_metric_data(Namespace="AWS/ApiGateway", MetricData=[datum])


def ceiling_alarms(account):
    """Each one's threshold and state, by the end of its name."""
    found = account.client("cloudwatch").describe_alarms()["MetricAlarms"]
    return {
        name: (alarm["Threshold"], alarm["StateValue"] == "ALARM")
        for alarm in found
        if (name := alarm["AlarmName"].partition("-ceiling-")[2])
    }


def throttle(account):
    stage = account.client("apigatewayv2").get_stage(ApiId=account.resource("Api"), StageName="ws")
    settings = stage["DefaultRouteSettings"]
    return settings["ThrottlingRateLimit"], settings["ThrottlingBurstLimit"]


def mailbox(account):
    """A queue beside AlertEmail on the topic. Gives a function that takes the subjects from it."""
    sqs = account.client("sqs")
    url = sqs.create_queue(QueueName="mail")["QueueUrl"]
    arn = sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]["QueueArn"]
    anyone = {"Effect": "Allow", "Principal": "*", "Action": "sqs:SendMessage", "Resource": arn}
    sqs.set_queue_attributes(
        QueueUrl=url, Attributes={"Policy": json.dumps({"Statement": [anyone]})}
    )
    account.client("sns").subscribe(
        TopicArn=account.resource("Alerts"), Protocol="sqs", Endpoint=arn
    )

    def subjects():
        found = sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10, WaitTimeSeconds=20)
        return [json.loads(message["Body"])["Subject"] for message in found.get("Messages", [])]

    return subjects


def would_start_the_machine(account, alarm, state):
    events = account.client("events")
    (rule,) = events.list_rules()["Rules"]
    (target,) = events.list_targets_by_rule(Rule=rule["Name"])["Targets"]
    assert target["Arn"] == account.resource("CloseApi")
    event = {
        **{"id": "1", "account": "000000000000", "region": "eu-north-1", "resources": []},
        **{"time": "2026-01-01T00:00:00Z", "source": "aws.cloudwatch"},
        "detail-type": "CloudWatch Alarm State Change",
        "detail": {"alarmName": alarm, "state": {"value": state}},
    }
    pattern = rule["EventPattern"]
    return events.test_event_pattern(EventPattern=pattern, Event=json.dumps(event))["Result"]


def make_the_machine_s_call(account):
    """boto3 checks the names and types against the API's model, whose casing is the same."""
    found = account.client("stepfunctions").describe_state_machine(
        stateMachineArn=account.resource("CloseApi")
    )
    (task,) = json.loads(found["definition"])["States"].values()
    service, action = task["Resource"].removeprefix("arn:aws:states:::aws-sdk:").split(":")
    getattr(account.client(service), xform_name(action))(**task["Parameters"])
