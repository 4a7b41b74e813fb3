from datetime import date

from django.contrib.auth.models import Group, User
from django.db import models

GENRES = ("Fantasy", "History", "Mystery", "Poetry", "Science")
PLANS = ("Adult", "Child", "Senior", "Student")


class Author(models.Model):
    name = models.CharField(max_length=80)
    country = models.CharField(max_length=40, blank=True)
    website = models.URLField(blank=True)
    biography = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name


class Book(models.Model):
    title = models.CharField(max_length=120)
    author = models.ForeignKey(Author, models.CASCADE)
    genre = models.CharField(max_length=20, choices=[(genre, genre) for genre in GENRES], blank=True)
    price = models.DecimalField(max_digits=6, decimal_places=2, null=True, blank=True)
    published = models.DateField(null=True, blank=True)
    in_stock = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title


class Member(models.Model):
    full_name = models.CharField(max_length=80)
    email = models.EmailField(blank=True)
    phone = models.CharField(max_length=20, blank=True)
    city = models.CharField(max_length=40, blank=True)
    plan = models.CharField(max_length=20, choices=[(plan, plan) for plan in PLANS], default="Adult")
    newsletter = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.full_name


def seed() -> None:
    User.objects.create_superuser("admin", "admin@example.com", "shelf-life-9")
    User.objects.create_user("clerk", "clerk@example.com", "due-date-4", is_staff=True)
    Group.objects.create(name="Volunteers")
    for name, country, title, genre, year in (
        ("Agatha Christie", "England", "Death on the Nile", "Mystery", 1937),
        ("Agatha Christie", "England", "Crooked House", "Mystery", 1949),
        ("Charles Darwin", "England", "On the Origin of Species", "Science", 1859),
        ("Rachel Carson", "United States", "Silent Spring", "Science", 1962),
        ("Walt Whitman", "United States", "Leaves of Grass", "Poetry", 1855),
        ("Tove Jansson", "Finland", "Comet in Moominland", "Fantasy", 1946),
        ("Barbara Tuchman", "United States", "The Guns of August", "History", 1962),
    ):
        author, _ = Author.objects.get_or_create(name=name, country=country)
        Book.objects.create(
            title=title, author=author, genre=genre, price=len(title), published=date(year, 6, 1),
            in_stock=year > 1940,
        )  # fmt: skip
    for name, city, plan in (
        ("Nora Lindqvist", "Uppsala", "Adult"),
        ("Tomas Okafor", "Leeds", "Student"),
        ("Priya Raman", "Pune", "Senior"),
    ):
        email = f"{name.split()[0].lower()}@example.com"
        Member.objects.create(full_name=name, email=email, city=city, plan=plan)
