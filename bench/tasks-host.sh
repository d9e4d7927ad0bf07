#!/usr/bin/env bash
# A fake host that does the task which its note names, with none of the time that Node takes to start.
[ "$1" = auth ] && exec echo '{"loggedIn":true}'
IFS= read -r -d '' prompt
[[ $prompt =~ Current\ task\ [^:]*:\ Add\ endpoint\ ([0-9]+) ]] || exit 1
task=${BASH_REMATCH[1]}
sh work.sh "$task" tick
words="Added endpoint $task. <learned>Endpoint $task is registered in src/endpoint-$task.js.</learned>"
echo '{"type":"assistant","message":{"id":"m'"$task"'","content":[{"type":"text","text":"'"$words"'"}],"usage":{"input_tokens":100}}}'
echo '{"type":"result","subtype":"success","result":"'"$words"'","total_cost_usd":0.01}'
