"""Datasette over a small database of parks."""

import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import uvicorn
from datasette.app import Datasette

_SEED = """
create table parks (id integer primary key, name text, country text, area integer, founded integer);
insert into parks (name, country, area, founded) values
    ('Banff', 'Canada', 6641, 1885), ('Jasper', 'Canada', 10878, 1907), ('Kakadu', 'Australia', 19804, 1979),
    ('Daintree', 'Australia', 1200, 1988), ('Sarek', 'Sweden', 1970, 1909), ('Abisko', 'Sweden', 77, 1909),
    ('Serengeti', 'Tanzania', 14763, 1951), ('Yosemite', 'United States', 3083, 1890);
create table trails (
    id integer primary key, name text, park integer references parks (id), difficulty text, length real
);
insert into trails (name, park, difficulty, length) values
    ('Johnston Canyon', 1, 'easy', 5.4), ('Sentinel Pass', 1, 'hard', 11.6), ('Skyline', 2, 'hard', 44.1),
    ('Maligne Canyon', 2, 'easy', 3.7), ('Mist Trail', 8, 'moderate', 8.7), ('Half Dome', 8, 'hard', 26.5);
create table animals (id integer primary key, species text, diet text, weight integer);
insert into animals (species, diet, weight) values
    ('Grizzly bear', 'omnivore', 270), ('Elk', 'herbivore', 320), ('Lynx', 'carnivore', 20),
    ('Reindeer', 'herbivore', 160), ('Lion', 'carnivore', 190), ('Cassowary', 'omnivore', 45);
create virtual table animals_fts using fts5 (species, diet, content="animals");
insert into animals_fts (animals_fts) values ('rebuild');
"""
_QUERIES = {
    "parks_by_country": {
        "title": "Parks by country",
        "sql": "select * from parks where country = :country and founded > :year",
    }
}


def serve(folder: Path, listener: socket.socket) -> None:
    database = folder / "parks.db"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(_SEED)
    site = Datasette(
        [str(database)],
        metadata={"title": "National parks", "databases": {"parks": {"queries": _QUERIES}}},
        # By default a busy machine would drop the facets, and the page would differ from run to run.
        settings={"default_page_size": 6, "facet_suggest_time_limit_ms": 1000, "facet_time_limit_ms": 1000},
    )
    uvicorn.Server(uvicorn.Config(site.app(), log_level="warning")).run([listener])
