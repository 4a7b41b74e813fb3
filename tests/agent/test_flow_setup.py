import pytest

from tests.servers import Response, redirect
from vlagent import Agent
from vlagent.agent.flows.file import read_flow

LOGIN = """<form method=post action=/login><label>User <input name=user></label>
<label>Password <input type=password name=password></label><button>Log in</button></form>"""
NOTE = "<form method=post action=/notes><label>Note <input name=note></label><button>Save</button></form>"
FLOW = """
setup:
  - type: {into: User, text: ada}
  - type: {into: Password, text: "{PW}"}
  - click: Log in
steps:
  - click: New note
  - type: {into: Note, text: hello}
  - click: Save
"""
LOOKUP = "    already_done: {goto: /list, text: hello, absent: No notes, settle: 0}\n"


class Site:
    """The session lapses just before the first request for `lapses_at`."""

    def __init__(self, serve):
        self.logins, self.notes, self.token, self.lapses_at = 0, [], "none", ""
        pages = {
            "/": lambda request: "<a href=/new>New note</a>",
            "/new": lambda request: NOTE,
            "/list": lambda request: " ".join(self.notes) or "No notes",
            "/notes": lambda request: self.notes.append(request.form["note"]) or redirect("/list"),
        }
        guarded = {path: self.guarded(page) for path, page in pages.items()}
        self.url = serve(guarded | {"GET /login": LOGIN, "POST /login": self.log_in}).url

    def log_in(self, request):
        self.logins += 1
        self.token = f"session=t{self.logins}"
        return Response(status=303, headers={"Location": "/", "Set-Cookie": self.token})

    def guarded(self, page):
        def answer(request):
            if request.path == self.lapses_at:
                self.token, self.lapses_at = "none", ""
            return page(request) if request.headers["Cookie"] == self.token else redirect("/login")

        return answer


@pytest.fixture
def site(serve):
    return Site(serve)


@pytest.fixture
def agent():
    return Agent(secrets={"PW": "s3cret"}, approve=["POST /login", "POST /notes"])


def flow(tmp_path, text):
    (tmp_path / "flow.yaml").write_text(text)
    return read_flow(tmp_path / "flow.yaml")


def test_a_saved_session_skips_setup_until_it_lapses(site, agent, tmp_path):
    script, state = flow(tmp_path, FLOW), tmp_path / "state.json"
    assert agent.replay(script.only_setup(), site.url, save_state=state).status == "finished"
    assert (site.logins, site.notes) == (1, [])
    site.lapses_at = "/new"
    result = agent.replay(script, site.url, storage_state=state, save_state=state)
    assert (result.status, site.logins, site.notes) == ("finished", 2, ["hello"]), result.reason
    assert result.steps[1].decision.call.target.name == "New note" and "t2" in state.read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lookup", "status", "notes"), [(LOOKUP, "finished", ["hello"]), ("", "needs_review", [])]
)
def test_a_write_that_meets_the_sign_in_page_is_sent_again_only_if_the_site_lacks_it(
    site, agent, tmp_path, lookup, status, notes
):
    site.lapses_at = "/notes"
    result = agent.replay(flow(tmp_path, FLOW + lookup), site.url)
    assert (result.status, site.notes) == (status, notes), result.reason
