#!/bin/sh
# Starts flamewar in a container, at most once in 90 seconds. Discord resets a token after
# 1,000 logins in a day, and Docker by itself restarts a crashing container faster than that.
stamp=${TMPDIR:-/tmp}/flamewar-started
if [ -e "$stamp" ] && [ -n "$(find "$stamp" -newermt '90 seconds ago')" ]; then
  echo "flamewar: restarted too soon; waiting 90 seconds" >&2
  sleep 90
fi
touch "$stamp"
exec flamewar "$@"
