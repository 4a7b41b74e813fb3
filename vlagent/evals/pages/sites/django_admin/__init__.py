"""Django's admin over a small lending library."""

import socket
from pathlib import Path
from wsgiref.types import WSGIApplication

import django
from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.hashers import MD5PasswordHasher
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from vlagent.evals.pages.sites.wsgi import serve_wsgi

_CONTRIB = ("admin", "auth", "contenttypes", "messages", "staticfiles")
_MIDDLEWARE = (
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
)
_CONTEXT = (
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
)


class Library(AppConfig):
    name = __name__
    label = "library"


class ReadableHasher(MD5PasswordHasher):
    """Keeps these toy accounts' passwords as typed, so that a case's SQL can check them."""

    def encode(self, password: str, salt: str) -> str:
        return f"{self.algorithm}$unsalted${password}"


def admin_site(folder: Path, app: type[AppConfig]) -> WSGIApplication:
    """For an app whose `admin` module has the URLs. A process can have only one."""
    settings.configure(
        SECRET_KEY=folder.parent.name,
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=f"{app.name}.admin",
        STATIC_URL="/static/",
        TIME_ZONE="UTC",
        INSTALLED_APPS=[*(f"django.contrib.{part}" for part in _CONTRIB), f"{app.name}.{app.__name__}"],
        MIDDLEWARE=_MIDDLEWARE,
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {"context_processors": _CONTEXT},
            }
        ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "site.db"}},
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",  # outlives a database reset
        PASSWORD_HASHERS=[f"{__name__}.ReadableHasher"],
    )
    django.setup()
    call_command("migrate", run_syncdb=True, verbosity=0)
    return StaticFilesHandler(get_wsgi_application())


def serve(folder: Path, listener: socket.socket) -> None:
    site = admin_site(folder, Library)
    from .models import seed  # models can be imported only after the setup

    seed()
    serve_wsgi(site, listener)
