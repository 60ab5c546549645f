"""The steps of `make deploy`, `make destroy` and `make invoke` that the emulator does not show."""

import json
import os
import subprocess
import sys

import pytest

from deploy import Failure, buckets, budget
from deploy.budget import Budget
from deploy.down import destroy
from deploy.invoke import find_event, invoke
from deploy.runners import way_in_from_docker
from deploy.stack import Stack, signed_in
from deploy.tools import ROOT
from farvekaos.local.static import SiteFile


def run(script, *arguments, **settings):
    environment = {name: value for name, value in os.environ.items() if "ACCESS_KEY" not in name}
    environment |= {"AWS_ENDPOINT_URL": "http://127.0.0.1:9", **settings}
    command = [sys.executable, "-m", script, *arguments]
    return subprocess.run(command, env=environment, cwd=ROOT, text=True, capture_output=True)


@pytest.mark.parametrize("script", ["deploy.stack", "deploy.up", "deploy.down"])
def test_without_credentials_it_says_so_and_does_nothing(script, tmp_path):
    ran = run(script, "dev", HOME=str(tmp_path))
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.startswith("No AWS credentials were found")
    assert ran.stderr.count("\n") == 1


def test_an_unknown_profile_is_named(monkeypatch):
    monkeypatch.setenv("AWS_PROFILE", "nobody")
    with pytest.raises(Failure, match=r"nothing was done.*nobody"):
        signed_in("dev")


def test_an_unknown_stack_is_told_the_known_ones():
    with pytest.raises(Failure, match=r"has no 'test'\. It has: dev, prod"):
        signed_in("test")


def test_dev_and_prod_are_two_stacks_in_stockholm(stack):
    prod = signed_in("prod")
    assert stack.name != prod.name
    assert stack.session.region_name == prod.session.region_name == "eu-north-1"


def test_the_page_goes_up_last_and_the_old_assets_stay(stack):
    buckets.ensure(stack, "site")
    buckets.upload_site(
        stack, "site", [SiteFile("assets/old.js", b""), SiteFile("index.html", b"")]
    )
    order = []
    stack.session.events.register(
        "provide-client-params.s3.PutObject", lambda params, **_: order.append(params["Key"])
    )

    paths = ["assets/new.js", "index.html", "manifest.webmanifest"]
    buckets.upload_site(stack, "site", [SiteFile(path, b"new") for path in paths])

    assert order == ["assets/new.js", "manifest.webmanifest", "index.html"]
    s3 = stack.session.client("s3")
    old, page = (s3.head_object(Bucket="site", Key=key) for key in ("assets/old.js", "index.html"))
    assert old["ContentType"].startswith("text/javascript")
    assert "immutable" in old["CacheControl"]
    assert (page["CacheControl"], page["ContentLength"]) == ("no-cache", 3)


def test_the_budget_follows_the_parameters(stack):
    client = stack.session.client("budgets")

    def limits():
        found = client.describe_budgets(AccountId=stack.account).get("Budgets", [])
        return [float(each["BudgetLimit"]["Amount"]) for each in found]

    five = budget.budget_in({"BudgetUsd": "5", "BudgetEmail": "far@example.dk"})
    budget.follow(stack, None, five)
    assert limits() == [5]
    budget.follow(stack, five, Budget("20", five.email))
    assert limits() == [20]
    budget.follow(stack, five, budget.budget_in({"Address": "https://kaos.example.dk"}))
    assert limits() == []


def test_destroy_clears_up_after_a_deploy_that_never_made_its_stack(stack, capsys, monkeypatch):
    monkeypatch.setattr(Stack, "outputs", lambda self: None)
    buckets.ensure(stack, buckets.code_bucket(stack))
    buckets.upload_site(stack, buckets.code_bucket(stack), [SiteFile("bundle", b"zip")])
    destroy(stack, asks=False)
    assert stack.session.client("s3").list_buckets()["Buckets"] == []
    destroy(stack, asks=True)
    assert "There is nothing left" in capsys.readouterr().out


def test_invoke_says_that_docker_is_missing_and_runs_the_bundle_itself(tmp_path):
    ran = run("deploy.invoke", "events/play.json", DOCKER_HOST=f"unix://{tmp_path}/no-docker")
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.startswith("`sam local invoke` needs Docker")
    to_tv = json.loads(ran.stdout.rpartition("To tv: ")[2])
    assert to_tv["table"]["top"] == "blue-7"


@pytest.mark.parametrize(
    ("bridge", "way_in"),
    [("127.0.0.1", ("127.0.0.1", "127.0.0.1")), ("", ("127.0.0.1", "host.docker.internal"))],
)
def test_a_container_uses_the_bridge_if_this_machine_is_on_it(
    bridge, way_in, tmp_path, monkeypatch
):
    (tmp_path / "docker").write_text(f"#!/bin/sh\necho {bridge}\n")
    (tmp_path / "docker").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert way_in_from_docker() == way_in


def test_invoke_takes_a_bare_name_and_lists_them_for_a_wrong_one():
    assert find_event("kaos") == ROOT / "events/kaos.json"
    with pytest.raises(Failure, match="one of: configure, connect, create"):
        find_event("uno")


@pytest.mark.parametrize("text", ["", "[]", '{"requestContext": {"routeKey": "play"}}'])
def test_invoke_refuses_a_file_that_is_no_event(text, tmp_path):
    (tmp_path / "event.json").write_text(text)
    with pytest.raises(Failure, match="is not an API Gateway WebSocket event"):
        invoke(tmp_path / "event.json")
