#!/usr/bin/env bash
# The soak's host. It hands its prompt to agent.mjs and prints the answer, with none of the time that Node takes to start.
[ "$1" = auth ] && exec echo '{"loggedIn":true}'
IFS= read -r -d '' prompt
exec 3<>"/dev/tcp/127.0.0.1/$SOAK_PORT"
printf '%s %s\0' "$$" "$prompt" >&3
while IFS= read -r event <&3; do printf '%s\n' "$event"; done
