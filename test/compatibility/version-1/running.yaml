# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: lr1kveg1
  name: old
  status: running
  reason: null
  iteration: 3
  max_iterations: 30
  session_id: session-1
  started_at: 2026-12-25T14:41:11.539Z
  detail: ""
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: DONE
  host: claude
  elapsed_ms: 614
  tokens: 0
  cost: 0
  plan: null
  gates: []
  findings: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-25T14:41:11.754Z
    ms: 143
    tokens: 0
    cost: 0
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-25T14:41:11.904Z
    ms: 152
    tokens: 0
    cost: 0
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: Two.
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
  my project/.claude/ralph-loop-lr1kveg1.local.md: |
    ---
    version: 1
    active: true
    session_id: "session-1"
    iteration: 3
    max_iterations: 30
    completion_promise: "DONE"
    started_at: 2026-12-25T14:41:11.539Z
    id: "lr1kveg1"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    owner: {"process":null,"headless":false}
    clock: 1177042
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef","clean":true}
    cursor: {"transcript":"__HOME__/transcript.jsonl","reader":{"file":"__HOME__/transcript.jsonl","since":1798209671624,"at":[0],"queue":[]},"idle":0}
    elapsed_ms: 459
    handed_at: 1798209671918
    last: {"iteration":2,"words":"Two.","elapsed_ms":295,"tokens":0,"cost":0,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef"}}
    guidance: ["Mind the gap"]
    ---

    Build it
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/lr1kveg1/journal.jsonl: |
    {"at":"2026-12-25T14:41:11.616Z","type":"start","loop":{"max_iterations":30,"completion_promise":"DONE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":null,"headless":false},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":1176583,"tokens":0,"cost":0,"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"session-1","iteration":0,"id":"lr1kveg1","prompt":"Build it","started_at":"2026-12-25T14:41:11.539Z"}}
    {"at":"2026-12-25T14:41:11.754Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":143,"tokens":0,"cost":0,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef"}}
    {"at":"2026-12-25T14:41:11.904Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":295,"tokens":0,"cost":0,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef"}}
    {"at":"2026-12-25T14:41:12.068Z","type":"note","iteration":3,"text":"Guidance: Mind the gap"}
  my project/.git/COMMIT_EDITMSG: |
    Start
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/branches: null
  my project/.git/config: |
    [core]
    	repositoryformatversion = 0
    	filemode = true
    	bare = false
    	logallrefupdates = true
  my project/.git/index:
    base64: RElSQwAAAAIAAAAEay6AhxMiOPlrLoCHEyI4+QAA/gAAJKFyAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugIcTIjj5ay6AhxMiOPkAAP4AACOp1QAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugIcTIWaLay6AhxMhZosAAP4AACOp1AAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugIcTID6iay6AhxMgPqIAAP4AACOp0wAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbhYLmD1Q3+xV5BcYgcFOiKjpHqQ4=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 519a41a09b82422d10fc59ca13dd2dbaff45c4ef Test <test@example.invalid> 1798209671 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 519a41a09b82422d10fc59ca13dd2dbaff45c4ef Test <test@example.invalid> 1798209671 +0000	commit (initial): Start
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.git/objects/51/9a41a09b82422d10fc59ca13dd2dbaff45c4ef:
    base64: eAGVjUEKwkAMAD3vK3IXJIntbgsi/kE/kLYJLnRtWaP4fIs/cA5zG2ZcSskOFHHnVRW6pNxENMJhiDSJMCI3rIa9KbGxGeKxbYO8/L5UuOnT4eSbL/qRss56yI+3zHk6A6W+Y+xjItjjRhh/M9c/s3B1qR6+ckYzjQ==
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/lr1kveg1/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/lr1kveg1/git/config: |
    [include]
    path = "../../../../config"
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
  my project/.git/ralph/loops/lr1kveg1/git/index:
    base64: RElSQwAAAAIAAAAEay6AhxMiOPlrLoCHEyI4+QAA/gAAJKFyAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugIcTIjj5ay6AhxMiOPkAAP4AACOp1QAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugIcTIWaLay6AhxMhZosAAP4AACOp1AAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugIcuXbWXay6Ahy5dtZcAAP4AACOp0wAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbRe9YKFUQ75nNrKHq1mMuMomoczI=
  my project/.git/ralph/loops/lr1kveg1/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/lr1kveg1/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/lr1kveg1/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/lr1kveg1/protect.json: '{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}'
  my project/.git/ralph/loops/lr1kveg1/seal.json: '{"verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/.git/ralph/loops/lr1kveg1/spare-.md: |
    ---
    version: 1
    active: true
    session_id: "session-1"
    iteration: 3
    max_iterations: 30
    completion_promise: "DONE"
    started_at: 2026-12-25T14:41:11.539Z
    id: "lr1kveg1"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    owner: {"process":null,"headless":false}
    clock: 1176893
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef","clean":true}
    cursor: {"transcript":"__HOME__/transcript.jsonl","reader":{"file":"__HOME__/transcript.jsonl","since":1798209671624,"at":[0],"queue":[]},"idle":0}
    elapsed_ms: 310
    handed_at: 1798209671918
    last: {"iteration":2,"words":"Two.","elapsed_ms":295,"tokens":0,"cost":0,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"519a41a09b82422d10fc59ca13dd2dbaff45c4ef"}}
    ---

    Build it
  my project/.git/ralph/session-session-1: '{"id":"lr1kveg1","folder":"__HOME__/my project"}'
  my project/.git/refs/heads/main: |
    519a41a09b82422d10fc59ca13dd2dbaff45c4ef
  my project/.git/refs/ralph/lr1kveg1/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/lr1kveg1/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/lr1kveg1/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
