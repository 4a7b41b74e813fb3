"""Signing in, and choosing a password."""

from train.curriculum.assets import words
from train.curriculum.clicks import by_label, click
from train.curriculum.lesson import Lesson, Move, Stage
from train.curriculum.orders import order
from train.curriculum.site import Site
from train.curriculum.widgets import Control, Field, bar, section


class SignIn:
    def __init__(self, site: Site) -> None:
        self.site, self.writer, self.rng = site, site.writer, site.rng
        say, rng = site.writer.say, site.rng
        self.user = Field(
            say("(Username|Username|User name|Email|Email address|Login|User ID|Account|Username or email)")
        )
        self.password = Field(say("(Password|Password|Password|Your password|Passphrase)"), "password")
        self.remember = Field(say("(Remember me|Keep me signed in|Stay logged in)"), "checkbox")
        self.label = say("(Log in|Log in|Sign in|Sign in|Login|Submit|Continue|Enter)")
        self.fields = [self.user, self.password, *[self.remember] * (rng.random() < 0.4)]
        links = rng.sample(["Forgot password?", "Create account", "Register", "Sign in with SSO", "Help"], 2)
        buttons = [Control(self.label, rng.choice(["submit"] * 5 + ["button"]), key="submit")]
        buttons += [Control(link) for link in links[: rng.randint(0, 2)]]
        layouts = [site.layout] * 6 + ["text", "unnamed"]
        form = "".join(field.html(rng.choice(layouts), site.suffix) for field in self.fields) + bar(buttons)
        heading = say("(||Login|Welcome back)")
        # A sign-in box is often only a corner of a page that has much else.
        rest = bar(site.draw(rng.choice([0, 0, 4, 12])))
        self.page = site.page(
            self.label, section(heading, f"<form>{form}</form>"), rest, bare=rng.random() < 0.5
        )
        self.links = buttons[1:]

    def something_else(self) -> Lesson | None:
        """A task on this page that is not to sign in."""
        if self.remember in self.fields and self.rng.random() < 0.4:
            return Lesson(
                order(self.writer, self.remember, "on"),
                [Stage(self.page, self.remember.moves("on"))],
                stays=True,
            )
        if not self.links:
            return None
        link = self.rng.choice(self.links)
        asks = [ask for entry in words("controls") if link.label in entry["labels"] for ask in entry["asks"]]
        return Lesson(self.rng.choice([*asks, by_label(self.site, link)]), [click(self.page, link.key)])

    def lesson(self) -> Lesson:
        writer = self.writer
        kind = (
            "email"
            if "mail" in self.user.label
            else self.rng.choice(["user_name", "first_name", "first_name", "last_name", "word"])
        )
        user = self.rng.choice([writer.value(kind).lower()] * 7 + ["admin"])
        password = writer.password()
        task = writer.say(
            "(log in|sign in|login|log on) as (user|||) {user} (with|with|using|with the) password {password}",
            *["(log in|sign in) as {user} with (|||the) password {password}"] * 2,
            "(log in|sign in) (with|using) (the|) (username|user|login|account) {user} and (the|) password {password}",
            "(log in|sign in) as {user} (with|using) {password}",
            "(log in|sign in) (as|with) {user} (/|and) {password}",
            "(log in|sign in)(:|,|.) (user|username) {user}, password {password}",
            "(enter|type) {user} (as|in|for) the username and {password} (as|in|for) the password and (log in|press {label})",
            "(using|with) password {password}, (log in|sign in) as {user}",
            user=writer.quoted(user), password=writer.quoted(password), label=self.label,
        )  # fmt: skip
        moves = [*self.user.moves(user), *self.password.moves(password)]
        if self.remember in self.fields and self.rng.random() < 0.3:
            task += writer.say("(, ticking|, and check| with) {name}", name=self.remember.label).join(
                [" ", ""]
            )
            moves += self.remember.moves("on")
        return Lesson(task.replace(" ,", ","), [Stage(self.page, moves, [Move("click", "submit")])])


def new_password(site: Site) -> Lesson:
    """A form that wants one value twice."""
    writer, say = site.writer, site.writer.say
    user = Field(say("(Username|Email|Login name|Name)"), makes="user_name")
    first = Field(say("(Password|New password|Choose a password)"), "password")
    again = Field(
        say("(Confirm password|Password again|Repeat password|Verify password|Retype password)"), "password"
    )
    fields = [*[user] * (site.rng.random() < 0.7), first, again]
    submit = Control(say("(Save|Register|Sign up|Create account|Submit)"), "submit", key="submit")
    page = site.page("Account", f"<form>{''.join(f.html(site.layout) for f in fields)}{submit.html()}</form>")
    name, password = writer.value("user_name"), writer.password()
    templates = (
        ("(add|create|register) (a user|an account|a new user) (named|called|for|) {name} with (the|) password {password}",
         "(sign up|register) as {name} (with|using) (the|) password {password}")
        if user in fields
        else ("(set|change) (the|my) password to {password} (|and save)",)
    )  # fmt: skip
    task = say(*templates, name=writer.quoted(name), password=writer.quoted(password))
    moves = [move for field in fields for move in field.moves(name if field is user else password)]
    return Lesson(task, [Stage(page, moves, [Move("click", "submit")])])
