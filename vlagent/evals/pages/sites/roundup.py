"""The Roundup issue tracker, with its classic template."""

import socket
import sys
from pathlib import Path

from roundup import configuration, init, instance
from roundup.cgi.wsgi_handler import RequestDispatcher
from roundup.password import Password

from vlagent.evals.pages.sites.wsgi import serve_wsgi


def serve(folder: Path, listener: socket.socket) -> None:
    home = str(folder)
    init.install(home, str(Path(sys.prefix, "share/roundup/templates/classic")))
    (folder / "detectors/nosyreaction.py").unlink()  # it would send mail
    config = configuration.CoreConfig()
    config["TRACKER_WEB"] = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    config["RDBMS_BACKEND"] = "sqlite"
    config["MAIL_DOMAIN"] = "example.com"
    config["MAIL_DEBUG"] = str(folder / "mail")  # any other mail goes to this file
    config["PASSWORD_PBKDF2_DEFAULT_ROUNDS"] = 1000  # quick; the accounts are toys
    config["WEB_LOGIN_ATTEMPTS_MIN"] = 0
    config.save(str(folder / config.INI_FILE))

    tracker = instance.open(home)
    tracker.init(Password("triage-7", config=config))
    database = tracker.open("admin")
    for username, realname in (("mira", "Mira Kovac"), ("jonas", "Jonas Berg")):
        password, address = Password("backlog-3", config=config), f"{username}@office.example.com"
        database.user.create(
            username=username, realname=realname, address=address, roles="User", password=password
        )
    for keyword in ("printing", "security"):
        database.keyword.create(name=keyword)
    for title, priority in (
        ("Crash when the disk is full", "critical"),
        ("Typo on the welcome screen", "bug"),
        ("Reports print upside down", "bug"),
        ("Add a dark theme", "wish"),
    ):
        database.issue.create(title=title, priority=database.priority.lookup(priority))
    database.commit()
    database.close()
    serve_wsgi(RequestDispatcher(home), listener)
