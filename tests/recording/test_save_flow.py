import pytest
import yaml

from tests.agent.shop import Scripted, call
from tests.recording.person import PASSWORD, SEED, office
from vlagent.agent.agent import Agent
from vlagent.agent.flows.file import read_flow
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.accepting import with_accepted
from vlagent.errors import UsageError
from vlagent.guard import totp


@pytest.mark.slow
async def test_a_run_becomes_a_flow_that_grants_itself_nothing(serve, tmp_path, vlagent_home):
    (site, _), path = office(serve, second_factor=True), tmp_path / "flow.yaml"
    secrets = {"PW": PASSWORD, "TOTP": SEED}
    policy = Scripted(
        *(call("type", "Password", text="{PW}"), call("click", "Log in")),
        *(call("type", "Code", text="{TOTP}"), call("click", "Verify")),
        *(call("click", "No such button"), call("type", "Customer", text="Grase")),
        *(call("type", "Customer", text="Grace"), call("click", "Place order")),
    )
    agent = Agent(policy=policy, secrets=secrets, approve="POST *", save_flow=path)
    result = await agent.arun("Order for Grace", site.url, until="text=Thank you")
    flow = yaml.safe_load(path.read_text())
    assert result.status == "verified" and result.next.endswith("flow.yaml --secret PW --secret TOTP")
    assert (len(flow["setup"]), len(flow["steps"]), flow["defaults"]) == (4, 3, {"customer": "Grace"})
    assert flow["steps"][-1].pop("seen")["role"] == "button"
    assert flow["steps"][-1] == {"click": "Place order", "effect": "url=/orders/*", "sends": "POST /orders"}
    assert flow["approve"] == ["POST /login", "POST /verify", "POST /orders"]
    assert [write.signs_in for step in result.steps for write in step.writes] == [True, True, False]
    stored = b"".join(file.read_bytes() for file in (*vlagent_home.rglob("*"), path) if file.is_file())
    assert SEED.encode() not in stored and f'"{site.writes[1].form["code"]}"'.encode() not in stored

    site.log.clear(), totp._used.clear()
    held = await Agent(secrets=secrets).areplay(path, values={"customer": "Alan"})
    assert (held.status, site.writes) == ("needs_approval", [])
    assert (await Agent(secrets=secrets).aresume(held.id, accept=True)).status == "verified"
    assert [request.path for request in site.writes] == ["/login", "/verify", "/orders"]
    assert b"Alan" in site.writes[-1].body


async def test_any_edit_voids_an_acceptance(tmp_path, capsys):
    path = tmp_path / "flow.yaml"
    path.write_text("allow: files.test\napprove: POST /orders\nsteps: [click: Go]")

    async def granted(**options):
        given = await with_accepted(read_flow(path), RunOptions(allow="own.test", **options))
        return given.allow, given.approve

    assert await granted() == (("own.test",), ())
    assert "send POST /orders" in capsys.readouterr().err
    assert await granted(accept=True) == await granted() == (("own.test", "files.test"), ("POST /orders",))
    path.write_text(path.read_text() + "\n# a remark")
    assert await granted() == (("own.test",), ())


async def test_an_existing_file_stops_the_run_before_its_first_step(serve, tmp_path):
    (path := tmp_path / "flow.yaml").write_text("mine")
    policy = Scripted()
    with pytest.raises(UsageError, match="already exists"):
        await Agent(policy=policy).arun("Look", serve({"/": ""}).url, save_flow=path)
    assert (path.read_text(), policy.seen) == ("mine", [])
