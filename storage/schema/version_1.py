"""The first schema."""

from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"flam")


def version_1(db: Database) -> None:
    db.executescript(f"""
        pragma application_id = {APPLICATION_ID};
        pragma user_version = 1;

        create table people (
            id integer primary key,
            network text not null,
            key text, -- null once they have been forgotten
            name text not null,
            guest integer not null,
            origin text not null,
            twin integer references people,
            inbox text not null default '',
            unique (network, key)
        );
        create index forgotten_people on people (id) where key is null;
        create table communities (
            id integer primary key,
            network text not null,
            key text not null,
            name text not null,
            house text not null default '{{}}',
            board integer,
            season integer not null default 1,
            season_began integer not null default 0,
            rated_upto integer not null default 0, -- a board's last result that is in its ratings
            unique (network, key)
        );
        create index communities_by_board on communities (board);
        -- Channels in one circle share their tables.
        create table links (
            network text not null,
            key text not null,
            name text not null,
            community integer not null references communities,
            circle integer not null,
            primary key (network, key)
        ) without rowid;
        create index links_by_circle on links (circle);
        -- A ban names no row of `people`, so that being forgotten does not lift it.
        create table bans (
            community integer not null references communities,
            key text not null,
            name text not null,
            origin text not null,
            primary key (community, key)
        ) without rowid;
        create table watchers (
            community integer not null references communities,
            person integer not null references people,
            primary key (community, person)
        ) without rowid;
        create table settings (
            kind text not null,
            owner integer not null,
            name text not null,
            value text not null,
            primary key (kind, owner, name)
        ) without rowid;

        create table tables (
            id integer primary key autoincrement,
            settled integer not null default 0,
            record text not null,
            state blob not null
        );
        create index unsettled_tables on tables (id) where not settled;
        create table moves (
            table_id integer not null references tables,
            number integer not null,
            seat integer not null,
            cause text not null,
            move text not null,
            primary key (table_id, number)
        ) without rowid;
        create table events (
            table_id integer not null references tables,
            number integer not null,
            seat integer,
            kind text not null,
            text text not null,
            primary key (table_id, number)
        ) without rowid;

        -- One for every table that has ended, however it did.
        create table results (
            id integer primary key,
            table_id integer not null unique references tables,
            community integer not null references communities,
            game text not null,
            rated integer not null,
            voided integer not null default 0
        );
        create index results_by_community on results (community, id);
        create table placings (
            result integer not null references results,
            seat integer not null,
            person integer references people,
            community integer not null,
            place integer, -- null if nobody was placed, or if it does not count for this seat
            primary key (result, seat)
        ) without rowid;
        create index placings_by_person on placings (person, community, result);
        create table champions (
            community integer not null references communities,
            season integer not null,
            game text not null,
            rank integer not null,
            person integer not null references people,
            mu real not null,
            played integer not null,
            wins integer not null,
            primary key (community, season, game, rank)
        ) without rowid;

        -- These two are a cache: they can be rebuilt from the results.
        create table ratings (
            board integer not null,
            game text not null,
            person integer not null,
            mu real not null,
            sigma real not null,
            played integer not null,
            wins integer not null,
            streak integer not null,
            best_streak integer not null,
            trail text not null,
            primary key (board, game, person)
        ) without rowid;
        create index ratings_by_strength on ratings (board, game, mu desc);
        create index ratings_by_person on ratings (person);
        create table duels (
            board integer not null,
            winner integer not null,
            loser integer not null,
            games integer not null,
            primary key (board, winner, loser)
        ) without rowid;
        create index duels_by_loser on duels (board, loser, games);
    """)
