"""The least that any bot can do: `bare_echo.py HOST PORT NICK CHANNEL`."""

import socket
import sys

host, port, nick, channel = sys.argv[1:]
with socket.create_connection((host, int(port))) as server:
    server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server.sendall(f"NICK {nick}\r\nUSER {nick} 0 * :{nick}\r\n".encode())
    for line in server.makefile(encoding="utf-8", newline="\r\n"):
        if word := line.partition(" :!echo ")[2]:
            server.sendall(f"PRIVMSG {channel} :{word}".encode())
        elif line.startswith("PING"):
            server.sendall(f"PONG{line[4:]}".encode())
        elif " 001 " in line:
            server.sendall(f"JOIN {channel}\r\n".encode())
