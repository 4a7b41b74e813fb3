"""Plays the person, with input events that the browser trusts, and a site for them to work on."""

import asyncio
import threading
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pyotp

from tests.servers import Response, redirect
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.recorder import record

PASSWORD = "tr0ub4dor&horse"
SEED = "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP"

SIGN_IN = """<title>Sign in</title><form method=post action=/login>
<label>User <input name=user></label> <label>Password <input name=password type=password></label>
<button type=button onclick="password.type = 'text'">Show</button> <button>Log in</button></form>"""
SECOND_FACTOR = """<form method=post action=/verify>
<label>Code <input name=code autocomplete=one-time-code></label> <button>Verify</button></form>"""
ORDER = """<title>Orders</title><a href=/logout>Log out</a> <a href=/help target=_blank>Help</a>
<table><tr><td>A-17<td>Bolts<td><a href="/files?id=17">Invoice</a>
<tr><td>B-20<td>Nuts<td><a href="/files?id=20">Invoice</a></table>
<form method=post action=/orders enctype=multipart/form-data>
<p><label>Customer <input name=customer></label>
<label>Size <select name=size><option>Small<option>Large</select></label>
<p><label><input type=checkbox name=gift> Gift wrap</label>
<label><input type=checkbox name=news checked> News</label>
<p><label>Scan <input type=file name=scan></label> <input type=hidden name=note id=note> <x-note></x-note>
<p><button>Place order</button></form><iframe src="OTHER/frame" width=500></iframe>
<script>const root = document.querySelector("x-note").attachShadow({mode: "open"});
root.innerHTML = "<label>Note <input></label>";
root.addEventListener("input", (e) => note.value = e.target.value)</script>"""
FRAME = "<form method=post action=/coupon><label>Coupon <input name=coupon></label></form>"


def office(serve, second_factor=False):
    """A site behind a sign-in, and another site whose frame it shows."""
    other = serve({"/frame": FRAME, "POST /coupon": "<p>Coupon taken"})
    other.name = f"localhost:{other.port}"
    welcome = Response(status=303, headers={"Location": "/", "Set-Cookie": "session=open; HttpOnly"})

    def log_in(request):
        if request.form["password"] != PASSWORD:
            return f"<p>Wrong password</p>{SIGN_IN}"
        return SECOND_FACTOR if second_factor else welcome

    def home(request):
        signed_in = "session=open" in request.headers.get("Cookie", "")
        return ORDER.replace("OTHER", f"http://{other.name}") if signed_in else SIGN_IN

    def file(request):
        name = f"attachment; filename=invoice-{request.query[3:]}.txt"
        return Response(request.query, headers={"Content-Disposition": name}, content_type="text/plain")

    routes = {
        "/": home,
        "POST /login": log_in,
        "POST /verify": lambda r: (
            welcome if pyotp.TOTP(SEED).verify(r.form["code"], valid_window=1) else "No"
        ),
        "POST /orders": redirect("/orders/1041"),
        "/orders/1041": "<h1>Thank you, order 1041 is on its way</h1>",
        "/help": "<title>Help</title><form method=post action=/rate><button>Useful</button></form>",
        "POST /rate": "<title>Help</title>Noted",
        "/files": file,
    }
    return serve(routes), other


async def fill(field, text):
    await field.click()
    await field.page.keyboard.type(text)


@asynccontextmanager
async def recording(url, out, **options):
    """Gives the page. Afterwards it also has the `result` and the flow's `path`."""
    stop, ready = threading.Event(), asyncio.get_running_loop().create_future()
    work = asyncio.create_task(record(url, out, RunOptions().updated(**options), stop, ready.set_result))
    await asyncio.wait([work, ready], return_when=asyncio.FIRST_COMPLETED)
    if work.done():
        work.result()
    person = SimpleNamespace(browser=ready.result(), page=ready.result().page)
    try:
        yield person
    finally:
        stop.set()
        person.result, person.path = await work
