#!/usr/bin/env bash
# A fake host that does the task which its note names, with none of the time that Node takes to start.
[ "$1" = auth ] && exec echo '{"loggedIn":true}'
IFS= read -r -d '' prompt
[[ $prompt =~ Current\ task\ [^:]*:\ Add\ endpoint\ ([0-9]+) ]] || exit 1
task=${BASH_REMATCH[1]}
# Sets `time` to so many microseconds ago. A file's time may be a few milliseconds behind the clock.
ago() {
  local micros=$((${EPOCHREALTIME/[.,]/} - $1))
  TZ=UTC0 printf -v time '%(%FT%T)T.%sZ' "${micros::-6}" "${micros: -6:3}"
}
ago 10000
echo '{"type":"assistant","timestamp":"'"$time"'","message":{"id":"c'"$task"'","model":"scripted","content":[{"type":"tool_use","id":"t'"$task"'","name":"Bash","input":{"command":"sh work.sh"}}]}}'
sh work.sh "$task" tick
ago 0
echo '{"type":"user","timestamp":"'"$time"'","message":{"content":[{"type":"tool_result","tool_use_id":"t'"$task"'","content":""}]}}'
words="Added endpoint $task. <learned>Endpoint $task is registered in src/endpoint-$task.js.</learned>"
echo '{"type":"assistant","message":{"id":"m'"$task"'","content":[{"type":"text","text":"'"$words"'"}],"usage":{"input_tokens":100}}}'
echo '{"type":"result","subtype":"success","result":"'"$words"'","total_cost_usd":0.01}'
