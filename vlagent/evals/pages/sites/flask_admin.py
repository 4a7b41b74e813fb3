"""Flask-Admin over a small office's staff and equipment."""

import socket
from datetime import date
from pathlib import Path

from flask import Flask
from flask_admin import Admin
from flask_admin.contrib.sqla import ModelView
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Enum, String, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from vlagent.evals.pages.sites.wsgi import serve_wsgi


class Base(DeclarativeBase):
    id: Mapped[int] = mapped_column(primary_key=True)


class Employee(Base):
    __tablename__ = "employee"
    first_name: Mapped[str] = mapped_column(String(40))
    last_name: Mapped[str] = mapped_column(String(40))
    job_title: Mapped[str | None] = mapped_column(String(40))
    salary: Mapped[int | None]
    hired: Mapped[date | None]
    remote: Mapped[bool | None]


class Device(Base):
    __tablename__ = "device"
    model: Mapped[str] = mapped_column(String(40))
    manufacturer: Mapped[str | None] = mapped_column(String(40))
    kind: Mapped[str | None] = mapped_column(Enum("Laptop", "Monitor", "Printer", "Tablet"))
    quantity: Mapped[int | None]
    broken: Mapped[bool | None]
    notes: Mapped[str | None] = mapped_column(Text)


class EmployeeView(ModelView):
    column_searchable_list = ["last_name"]
    column_filters = ["salary", "remote"]
    can_export = can_view_details = can_set_page_size = True


class DeviceView(ModelView):
    column_searchable_list = ["model"]
    page_size = 3


def serve(folder: Path, listener: socket.socket) -> None:
    app = Flask("office")
    app.config.update(SECRET_KEY=folder.parent.name, SQLALCHEMY_DATABASE_URI=f"sqlite:///{folder}/site.db")
    database = SQLAlchemy(app, model_class=Base)
    Admin(app, name="Office", url="/admin").add_views(
        EmployeeView(Employee, database), DeviceView(Device, database)
    )
    with app.app_context():
        database.create_all()
        database.session.add_all(
            Employee(first_name=first, last_name=last, job_title=job, salary=salary, hired=date(year, 3, 1))
            for first, last, job, salary, year in (
                ("Ines", "Moreau", "Accountant", 52000, 2019),
                ("Kenji", "Sato", "Designer", 61000, 2021),
                ("Lena", "Novak", "Engineer", 74000, 2016),
                ("Omar", "Haddad", "Recruiter", 48000, 2023),
            )
        )
        database.session.add_all(
            Device(model=model, manufacturer=maker, kind=kind, quantity=len(model))
            for model, maker, kind in (
                ("ThinkPad T14", "Lenovo", "Laptop"),
                ("UltraSharp 27", "Dell", "Monitor"),
                ("LaserJet M110", "HP", "Printer"),
                ("Galaxy Tab", "Samsung", "Tablet"),
                ("Latitude 5440", "Dell", "Laptop"),
            )
        )
        database.session.commit()
    serve_wsgi(app, listener)
