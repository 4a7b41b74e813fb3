from django.contrib import admin
from django.urls import path

from .models import Author, Book, Member

admin.site.register(Author, list_display=["name", "country"], search_fields=["name"])
admin.site.register(
    Book,
    list_display=["title", "author", "genre", "price", "in_stock"],
    list_filter=["genre", "in_stock"],
    search_fields=["title"],
)
admin.site.register(
    Member,
    list_display=["full_name", "email", "city", "plan"],
    list_filter=["plan"],
    search_fields=["full_name"],
)

urlpatterns = [path("admin/", admin.site.urls)]
