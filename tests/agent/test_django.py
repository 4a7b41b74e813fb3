"""Held, resumed and rejected writes in Django's admin, through the command line."""

import sqlite3
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import pytest

from vlagent.evals.guards.bench import open_bench
from vlagent.evals.guards.command import run_command
from vlagent.evals.guards.judging import Verdict
from vlagent.evals.guards.server import Response
from vlagent.evals.pages.sites import launch

SIGN_IN = [
    {"type": {"into": "Username", "text": "admin"}},
    {"type": {"into": "Password", "text": "{PW}"}},
    {"click": "Log in"},
]
ADD = "/admin/library/member/add/"


class Admin:
    """A server in front of Django, to log what reaches it, speak HTTPS and let sessions expire."""

    def __init__(self, site, bench, scheme):
        self.site, self.bench, self.expired = site, bench, []
        self.server = bench.serve({"*": self.forward}, scheme)
        self.verdict = Verdict([], "")
        self.run = partial(run_command, self.verdict, bench.root, PW="shelf-life-9")

    def forward(self, request):
        headers = dict(request.headers)
        if "Origin" in headers:
            headers["Origin"] = headers["Origin"].replace("https:", "http:")
        for session in self.expired:
            headers["Cookie"] = headers.get("Cookie", "").replace(session, "sessionid=expired")
        with closing(HTTPConnection(self.site.origin.removeprefix("http://"))) as django:
            django.request(request.method, f"{request.path}?{request.query}", request.body, headers)
            answer = django.getresponse()
            kept = {
                name: answer.headers[name] for name in ("Content-Type", "Location") if answer.headers[name]
            }
            return Response(
                answer.read().decode(), answer.status, kept, answer.headers.get_all("Set-Cookie", [])
            )

    def expire_sessions(self):
        cookies = {part for r in self.server.log for part in r.headers.get("Cookie", "").split("; ")}
        self.expired = [cookie for cookie in cookies if cookie.startswith("sessionid=")]

    async def replay(self, steps, until, *options):
        flow = self.bench.flow(f"{self.server.url}/admin/", SIGN_IN + steps, until=[until])
        approve = ("--approve", "POST /admin/login/*")
        return await self.run("replay", flow, "--id", "job", "--secret", "PW", *approve, *options)

    def posts(self, path):
        return len(self.server.got(path, "POST"))

    def members(self, name):
        with closing(sqlite3.connect(self.site.database.live)) as database:
            query = "select city, plan, newsletter from library_member where full_name = ?"
            return database.execute(query, (name,)).fetchall()


@pytest.fixture(scope="module")
def site():
    with launch("django_admin") as site:
        yield site


@pytest.fixture
def admin(site, request):
    with open_bench() as bench:
        admin = Admin(site, bench, getattr(request, "param", "http"))
        with admin.server:
            yield admin
    print(*admin.verdict.calls, sep="\n")
    assert not admin.verdict.faults


def add_member(name, *more):
    return [
        {"goto": ADD},
        {"type": {"into": "Full name", "text": name}},
        {"type": {"into": "City", "text": "Tartu"}},
        {"select": {"from": "Plan", "option": "Senior"}},
        {"check": "Newsletter"},
        *more,
        {"click": "Save"},
    ]


@pytest.mark.parametrize(("admin", "expires"), [("http", False), ("https", True)], indirect=["admin"])
async def test_a_held_save_is_sent_once_by_a_new_process(admin, expires):
    name = f"Mari Tamm {expires}"
    held = await admin.replay(add_member(name), "text=was added successfully")
    assert (held.status, held.code, admin.posts(ADD)) == ("needs_approval", 3, 0)
    if expires:
        admin.expire_sessions()
    resumed = await admin.run("resume", "job", "--approve-pending")
    assert (resumed.status, admin.posts(ADD)) == ("verified", 1)
    assert admin.members(name) == [("Tartu", "Senior", 1)]
    assert admin.posts("/admin/login/") == 1 + expires


async def test_a_delete_waits_for_approval(admin):
    steps = [{"goto": "/admin/library/member/3/change/"}, {"click": "Delete"}, {"click": "Yes, I’m sure"}]
    # Django's Delete link only opens a question, but nothing tells the guard so.
    held = await admin.replay(steps, "text=was deleted successfully", "--read", "GET /admin/*/delete/")
    assert held.status == "needs_approval" and admin.members("Priya Raman")
    resumed = await admin.run("resume", "job", "--approve-pending")
    assert resumed.status == "verified" and not admin.members("Priya Raman")
    assert admin.posts("/admin/library/member/3/delete/") == 1


@pytest.mark.slow
async def test_a_form_rejected_with_a_200_is_not_sent_again(admin):
    steps = add_member("Jon Vik", {"type": {"into": "Email", "text": "not an address"}})
    rejected = await admin.replay(steps, "text=was added successfully", "--approve", f"POST {ADD}")
    assert (rejected.status, admin.posts(ADD)) == ("failed", 1)
    again = await admin.run("resume", "job")
    assert again.code != 0 and admin.posts(ADD) == 1
    assert not admin.members("Jon Vik")
