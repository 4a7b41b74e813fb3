from django.contrib import admin
from django.urls import path

from .models import Invoice

admin.site.register(Invoice, list_display=["number", "supplier", "issued", "total"], list_per_page=20)

urlpatterns = [path("admin/", admin.site.urls)]
