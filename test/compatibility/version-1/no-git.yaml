# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: xhetwyqg
  name: old
  status: paused
  reason: blocked
  iteration: 2
  max_iterations: 30
  session_id: runner-43626ddb-634c-43c3-9636-894ac3fdc567
  started_at: 2026-12-25T14:41:21.928Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 219
  tokens: 240
  cost: 0.0016
  plan: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  findings: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-25T14:41:22.090Z
    ms: 113
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-25T14:41:22.191Z
    ms: 102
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
  .fake-host/1798209682040-25330.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next."},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798209682150-25345.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/.gitignore: |
    /.gitignore
    /ralph-loop-*.local.md
    /ralph/
  my project/.claude/ralph-loop-xhetwyqg.local.md: |
    ---
    version: 1
    active: false
    session_id: "runner-43626ddb-634c-43c3-9636-894ac3fdc567"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:21.928Z
    id: "xhetwyqg"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"118668"},"headless":true}
    clock: 1187169
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":null,"clean":false}
    elapsed_ms: 219
    handed_at: 1798209682169
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":215,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":null}}
    phase: "between"
    signal: {"kind":"blocked","text":"no key"}
    detail: "The agent is blocked: no key"
    feedback: ["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."]
    evidence: [{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]
    ---

    Build it
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/xhetwyqg/git/HEAD: |
    ref: refs/heads/none
  my project/.claude/ralph/xhetwyqg/git/config: |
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
  my project/.claude/ralph/xhetwyqg/git/index:
    base64: RElSQwAAAAIAAAAEay6AkSn/CvFrLoCRKf8K8QAA/gAAJKt8AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugJEp/wrxay6AkSn/CvEAAP4AACSregAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugJEp/myfay6AkSn+bJ8AAP4AACSreQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugJIJaUNhay6AkglpQ2EAAP4AACSreAAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbDRvAn4atNwt/WiU5zjfMPHQx6PY=
  my project/.claude/ralph/xhetwyqg/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.claude/ralph/xhetwyqg/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
    node_modules/
    .venv/
    venv/
    __pycache__/
    target/
  my project/.claude/ralph/xhetwyqg/git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.claude/ralph/xhetwyqg/git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.claude/ralph/xhetwyqg/git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.claude/ralph/xhetwyqg/git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.claude/ralph/xhetwyqg/git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.claude/ralph/xhetwyqg/git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.claude/ralph/xhetwyqg/git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.claude/ralph/xhetwyqg/git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.claude/ralph/xhetwyqg/git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.claude/ralph/xhetwyqg/git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.claude/ralph/xhetwyqg/git/objects/info/alternates: ""
  my project/.claude/ralph/xhetwyqg/git/refs/heads/.keep: ""
  my project/.claude/ralph/xhetwyqg/journal.jsonl: |
    {"at":"2026-12-25T14:41:21.978Z","type":"start","loop":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"118668"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":1186950,"tokens":0,"cost":0,"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":null,"clean":false},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"runner-43626ddb-634c-43c3-9636-894ac3fdc567","iteration":0,"id":"xhetwyqg","prompt":"Build it","started_at":"2026-12-25T14:41:21.928Z"}}
    {"at":"2026-12-25T14:41:22.090Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":113,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":null}}
    {"at":"2026-12-25T14:41:22.191Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":215,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":null}}
    {"at":"2026-12-25T14:41:22.194Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]}
    {"at":"2026-12-25T14:41:22.194Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project/.claude/ralph/xhetwyqg/protect.json: '{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}'
  my project/.claude/ralph/xhetwyqg/seal.json: '{"verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
