# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: 8px9ri0s
  name: old
  status: paused
  reason: blocked
  iteration: 2
  max_iterations: 30
  session_id: runner-31d1d77a-d2af-49e3-91c6-b2fbf4857971
  started_at: 2026-12-29T10:40:55.894Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 190
  tokens: 240
  cost: 0.0016
  plan: null
  tasks: []
  score: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T10:40:56.095Z
    agent: claude
    ms: 104
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:56.177Z
    agent: claude
    ms: 82
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    words: <blocked>no key</blocked>
diff: |2
   work.txt | 2 +-
   1 file changed, 1 insertion(+), 1 deletion(-)

  diff --git a/work.txt b/work.txt
  index c227083..d8263ee 100644
  --- a/work.txt
  +++ b/work.txt
  @@ -1 +1 @@
  -0
  \ No newline at end of file
  +2
  \ No newline at end of file
files:
  .fake-host/1798540856054-5646.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540856141-5661.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/.gitignore: |
    /.gitignore
    /ralph-loop-*.local.md
    /ralph/
  my project/.claude/ralph-loop-8px9ri0s.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-31d1d77a-d2af-49e3-91c6-b2fbf4857971"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:55.894Z
    id: "8px9ri0s"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    prompted_at: 2026-12-29T10:40:56.156Z
    ---

    Build it
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/8px9ri0s/git/HEAD: |
    ref: refs/heads/none
  my project/.claude/ralph/8px9ri0s/git/config: |
    [core]
    repositoryformatversion = 1
    filemode = true
    hooksPath = /dev/null
    bare = false
    autocrlf = false
    fsmonitor = false
    splitIndex = false
    sparseCheckout = false
    ignoreStat = false
    quotePath = false
  my project/.claude/ralph/8px9ri0s/git/index:
    base64: RElSQwAAAAIAAAAEazOONywTTDdrM443LBNMNwAA/gAAIOGPAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjcsE0w3azOONywTTDcAAP4AACDhjQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjcsErXHazOONywStccAAP4AACDhjAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjgI01P1azOOOAjTU/UAAP4AACDhiwAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Yb/Ar3RK45ZiHhoe/Vbl5Y2uanGNY=
  my project/.claude/ralph/8px9ri0s/git/index.json: '{"leftOut":[],"ignored":[".claude/.gitignore",".claude/ralph/"],"forced":[],"excludes":"","umask":18,"modes":[],"recent":[".claude/ralph.yaml","check.js","keep.txt","work.txt"]}'
  my project/.claude/ralph/8px9ri0s/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.claude/ralph/8px9ri0s/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
    node_modules/
    .venv/
    venv/
    __pycache__/
    target/
  my project/.claude/ralph/8px9ri0s/git/manifests/07963ce9399b93135651e6aa17998524df772955: '{"leftOut":[],"ignored":[".claude/.gitignore",".claude/ralph/"],"forced":[],"excludes":"","umask":18,"modes":[],"recent":[".claude/ralph.yaml","check.js","keep.txt","work.txt"]}'
  my project/.claude/ralph/8px9ri0s/git/manifests/87e2460f10bb61daa200242ef09fe12f2ff00355: '{"leftOut":[],"ignored":[".claude/.gitignore",".claude/ralph/"],"forced":[],"excludes":"","umask":18,"modes":[],"recent":[".claude/ralph.yaml","check.js","keep.txt","work.txt"],"exact":true}'
  my project/.claude/ralph/8px9ri0s/git/manifests/eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c: '{"leftOut":[],"ignored":[".claude/.gitignore",".claude/ralph/"],"forced":[],"excludes":"","umask":18,"modes":[],"recent":[".claude/ralph.yaml","check.js","keep.txt","work.txt"]}'
  my project/.claude/ralph/8px9ri0s/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.claude/ralph/8px9ri0s/git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.claude/ralph/8px9ri0s/git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.claude/ralph/8px9ri0s/git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.claude/ralph/8px9ri0s/git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.claude/ralph/8px9ri0s/git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.claude/ralph/8px9ri0s/git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.claude/ralph/8px9ri0s/git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.claude/ralph/8px9ri0s/git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.claude/ralph/8px9ri0s/git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.claude/ralph/8px9ri0s/git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.claude/ralph/8px9ri0s/git/objects/info/alternates: ""
  my project/.claude/ralph/8px9ri0s/git/refs/heads/.keep: ""
  my project/.claude/ralph/8px9ri0s/journal.jsonl: |
    {"at":"2026-12-29T10:40:55.992Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-31d1d77a-d2af-49e3-91c6-b2fbf4857971","iteration":0,"max_iterations":30,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:55.894Z","id":"8px9ri0s","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":null,"clean":false}}}
    {"at":"2026-12-29T10:40:56.095Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":104,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":null},"agent":"claude"}
    {"at":"2026-12-29T10:40:56.177Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":186,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":null},"agent":"claude"}
    {"at":"2026-12-29T10:40:56.180Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]}
    {"at":"2026-12-29T10:40:56.180Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project/.claude/ralph/8px9ri0s/loop.json: |
    {"checksum":96850319,"value":{"version":2,"folder":"../../..","loop":{"id":"8px9ri0s","status":"paused","reason":"blocked","prompt":"Build it","started_at":"2026-12-29T10:40:55.894Z","iteration":2,"settings":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent is blocked: no key","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-31d1d77a-d2af-49e3-91c6-b2fbf4857971","process":{"pid":99999999,"born":"134623"},"agent_edits_state":false,"cursor":null,"handed_at":1798540856156,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":190,"clock":1346676,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":null,"clean":false},"last":{"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":186,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":null},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"blocked","text":"no key"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-31d1d77a-d2af-49e3-91c6-b2fbf4857971\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:55.894Z\nid: \"8px9ri0s\"\nstatus: \"paused\"\nreason: \"blocked\"\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:56.156Z\n---\n\nBuild it\n","---\nversion: 2\nactive: true\nsession_id: \"runner-31d1d77a-d2af-49e3-91c6-b2fbf4857971\"\niteration: 2\nmax_iterations: 30\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:55.894Z\nid: \"8px9ri0s\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:56.156Z\n---\n\nBuild it\n"]}}
  my project/.claude/ralph/8px9ri0s/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
