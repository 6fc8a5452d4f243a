"""The least that any bot can do: `bare_echo.py HOST PORT NICK CHANNEL [DATABASE]`.

Given a database, it has each word on disk before it answers, as flamewar does a move.
"""

import socket
import sqlite3
import sys

host, port, nick, channel, *database = sys.argv[1:]
if sql := database and sqlite3.connect(*database, isolation_level=None):
    sql.executescript("pragma journal_mode = wal; pragma synchronous = full; create table t (word)")
with socket.create_connection((host, int(port))) as server:
    server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server.sendall(f"NICK {nick}\r\nUSER {nick} 0 * :{nick}\r\n".encode())
    for line in server.makefile(encoding="utf-8", newline="\r\n"):
        if word := line.partition(" :!echo ")[2]:
            if sql:
                sql.execute("insert into t values (?)", [word])
            server.sendall(f"PRIVMSG {channel} :{word}".encode())
        elif line.startswith("PING"):
            server.sendall(f"PONG{line[4:]}".encode())
        elif " 001 " in line:
            server.sendall(f"JOIN {channel}\r\n".encode())
