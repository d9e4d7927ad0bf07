# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: g9i07npg
  name: old
  status: running
  reason: null
  iteration: 3
  max_iterations: 30
  session_id: session-1
  started_at: 2026-12-25T14:41:18.644Z
  detail: ""
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 658
  tokens: 0
  cost: 0
  plan:
    done: 1
    total: 3
  gates:
    - gate: claim
      result: pass
      detail: "ticked: Encoder"
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
    - gate: protect
      result: pass
      detail: 1 file unchanged
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
    - gate: guard
      result: pass
      detail: no test was weakened
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
    - gate: verify
      result: pass
      detail: node check.js
      content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      log: checks-1.log
  findings: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-25T14:41:18.905Z
    ms: 181
    tokens: 0
    cost: 0
    files:
      - path: plan.md
        added: 1
        removed: 1
      - path: work.txt
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: Encoder"
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      - gate: protect
        result: pass
        detail: 1 file unchanged
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      - gate: guard
        result: pass
        detail: no test was weakened
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
      - gate: verify
        result: pass
        detail: node check.js
        content: e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c
        log: checks-1.log
    words: One.
  - iteration: 2
    ended_at: 2026-12-25T14:41:19.258Z
    ms: 353
    tokens: 0
    cost: 0
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: Two.
diff: |2
   plan.md  | 2 +-
   work.txt | 2 +-
   2 files changed, 2 insertions(+), 2 deletions(-)

  diff --git a/plan.md b/plan.md
  index d75360b..e31931f 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,7 +1,7 @@
   # Export
   
   ## Encoder
  -- [ ] quotes
  +- [x] quotes
   
   ## Button
   - [ ] appears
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
  my project/.claude/ralph-loop-g9i07npg.local.md: |
    ---
    version: 1
    active: true
    session_id: "session-1"
    iteration: 3
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:18.644Z
    id: "g9i07npg"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    plan: "plan.md"
    host: "claude"
    owner: {"process":null,"headless":false}
    clock: 1184243
    base: {"tree":"c9c38cf640552d469716b22fe38aaca47573f76c","content":"4990221bbfd2ded804862819b3fea6a9ce35ee887b032df91ef52c97abbc1df7","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51","clean":false}
    cursor: {"transcript":"__HOME__/transcript.jsonl","reader":{"file":"__HOME__/transcript.jsonl","since":1798209678756,"at":[0],"queue":[]},"idle":0}
    elapsed_ms: 546
    handed_at: 1798209679268
    last: {"iteration":2,"words":"Two.","elapsed_ms":534,"tokens":0,"cost":0,"plan":{"done":1,"total":3},"snapshot":{"tree":"532594cc90cbb49b7506fc39dc7e9569d29fc965","content":"20238f3f0a4ba9be3ca3d9ae67b92fc124cc2336fd71ff98297935594a9aa41e","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51"}}
    evidence: [{"gate":"claim","result":"pass","detail":"ticked: Encoder","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","log":"checks-1.log"}]
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/g9i07npg/checks-1.log: |
    
    $ node check.js
  my project/.claude/ralph/g9i07npg/journal.jsonl: |
    {"at":"2026-12-25T14:41:18.747Z","type":"start","loop":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","protect":["keep.txt"],"review":false,"accept":[],"plan":"plan.md","until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":null,"headless":false},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":1183697,"tokens":0,"cost":0,"base":{"tree":"c9c38cf640552d469716b22fe38aaca47573f76c","content":"4990221bbfd2ded804862819b3fea6a9ce35ee887b032df91ef52c97abbc1df7","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51","clean":false},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"session-1","iteration":0,"id":"g9i07npg","prompt":"Work through the plan in plan.md.","started_at":"2026-12-25T14:41:18.644Z"}}
    {"at":"2026-12-25T14:41:18.905Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":181,"tokens":0,"cost":0,"plan":{"done":1,"total":3},"snapshot":{"tree":"1b38029f3f68c500354ce7a25fff9860f8a282b1","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51"}}
    {"at":"2026-12-25T14:41:19.081Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: Encoder","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","log":"checks-1.log"}]}
    {"at":"2026-12-25T14:41:19.258Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":534,"tokens":0,"cost":0,"plan":{"done":1,"total":3},"snapshot":{"tree":"532594cc90cbb49b7506fc39dc7e9569d29fc965","content":"20238f3f0a4ba9be3ca3d9ae67b92fc124cc2336fd71ff98297935594a9aa41e","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51"}}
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
    base64: RElSQwAAAAIAAAAEay6AjhvMnlBrLoCOG8yeUAAA/gAAJKt8AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugI4bzJ5Qay6AjhvMnlAAAP4AACSregAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugI4bzB8say6AjhvMHywAAP4AACSreQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugI4by6ijay6AjhvLqKMAAP4AACSreAAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbQS0ddtHiduG8oNTlrAbzW4ApejU=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 7c0fe8736f1875f786070f05ed88f0c96d3baf51 Test <test@example.invalid> 1798209678 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 7c0fe8736f1875f786070f05ed88f0c96d3baf51 Test <test@example.invalid> 1798209678 +0000	commit (initial): Start
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/1b/38029f3f68c500354ce7a25fff9860f8a282b1:
    base64: eAErKUpNVTA0N2cwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDUFOYl5erkpDI8lDX8s6E7l3BxbGvXeoTHB82sYTEl5flE22JiwZawyizZos7yfdFWUZ943BgebjfcAR0tGDQ==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.git/objects/53/2594cc90cbb49b7506fc39dc7e9569d29fc965:
    base64: eAErKUpNVTA0N2cwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDUFOYl5erkpDI8lDX8s6E7l3BxbGvXeoTHB82sYTEl5flE22JgbanYv21inXGrI5v0r/Vc8qJt70RIAVypGwQ==
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.git/objects/7c/0fe8736f1875f786070f05ed88f0c96d3baf51:
    base64: eAGVjUsKwkAMQF3PKbIXJBPb+YCId9ALpG2CAx1bxige3+INfIu3e7xxqbUY+IA7ayKQolAXUD0OQ/ATMyFSR6KYVTwpqSIe+97xy+5Lg5s8DU62+SIfrussh/J481ymM/iYE2EOMcEeN9z4m5n8mbmrcTP3BXSZM5s=
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/c9/c38cf640552d469716b22fe38aaca47573f76c:
    base64: eAErKUpNVTA0N2cwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDUFOYl5erkpDNeDE/bL1X4yXBHHIcs0X782QXhWBFRJeX5RNtiYQ+ocJim/Z/2YGjPh0iT3kncBq7e6AwANHEYN
  my project/.git/objects/d7/5360bf1e7df231a85e081d029f2f7d60139a58:
    base64: eAFLyslPUjA3ZVBWcK0oyC8q4eJSBjLzkvNTUou4dBWiFWIVCkvzS1KLwRJOpSUl+XlQ8cSCgtTEomIoLyW/PC8nPzGlmAsA4IQYcA==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/e3/1931f8a08b6509b35d755aef40816049f5568a:
    base64: eAFLyslPUjA3ZVBWcK0oyC8q4eJSBjLzkvNTUou4dBWiK2IVCkvzS1KLwRJOpSUl+XkgcYVYhcSCgtTEomIoLyW/PC8nPzGlmAsA8gwYyA==
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/g9i07npg/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/g9i07npg/git/config: |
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
  my project/.git/ralph/loops/g9i07npg/git/index:
    base64: RElSQwAAAAIAAAAFay6AjhvMnlBrLoCOG8yeUAAA/gAAJKt8AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugI4bzJ5Qay6AjhvMnlAAAP4AACSregAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugI4bzB8say6AjhvMHywAAP4AACSreQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugI4umr8gay6Aji6avyAAAP4AACSrqAAAgaQAAAAAAAAAAAAAAEvjGTH4oItlCbNddVrvQIFgSfVWigAHcGxhbi5tZAAAAGsugI8FmLMmay6AjwWYsyYAAP4AACSreAAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADUgMQpTJZTMkMu0m3UG/DncfpVp0p/JZS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbA2Ei21uSzl7f6SVm6OEnbkSLc0Y=
  my project/.git/ralph/loops/g9i07npg/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/g9i07npg/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/g9i07npg/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/g9i07npg/plan.json: '{"open":["appears","downloads"],"done":["quotes"],"deleted":[],"checked":["Encoder"]}'
  my project/.git/ralph/loops/g9i07npg/protect.json: '{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}'
  my project/.git/ralph/loops/g9i07npg/seal.json: '{"verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":false,"accept":[],"plan":"plan.md","until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/.git/ralph/loops/g9i07npg/spare-.md: |
    ---
    version: 1
    active: true
    session_id: "session-1"
    iteration: 3
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:18.644Z
    id: "g9i07npg"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    plan: "plan.md"
    host: "claude"
    owner: {"process":null,"headless":false}
    clock: 1184243
    base: {"tree":"c9c38cf640552d469716b22fe38aaca47573f76c","content":"4990221bbfd2ded804862819b3fea6a9ce35ee887b032df91ef52c97abbc1df7","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51","clean":false}
    cursor: {"transcript":"__HOME__/transcript.jsonl","reader":{"file":"__HOME__/transcript.jsonl","since":1798209678756,"at":[0],"queue":[]},"idle":0}
    elapsed_ms: 546
    handed_at: 1798209679268
    last: {"iteration":2,"words":"Two.","elapsed_ms":534,"tokens":0,"cost":0,"plan":{"done":1,"total":3},"snapshot":{"tree":"532594cc90cbb49b7506fc39dc7e9569d29fc965","content":"20238f3f0a4ba9be3ca3d9ae67b92fc124cc2336fd71ff98297935594a9aa41e","head":"7c0fe8736f1875f786070f05ed88f0c96d3baf51"}}
    evidence: [{"gate":"claim","result":"pass","detail":"ticked: Encoder","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"e72d611b873054fcb1b89f2cb7620fc83f7cc8eb33b333fa868216eade1b322c","log":"checks-1.log"}]
    ---

    Work through the plan in plan.md.
  my project/.git/ralph/session-session-1: '{"id":"g9i07npg","folder":"__HOME__/my project"}'
  my project/.git/refs/heads/main: |
    7c0fe8736f1875f786070f05ed88f0c96d3baf51
  my project/.git/refs/ralph/g9i07npg/0: |
    c9c38cf640552d469716b22fe38aaca47573f76c
  my project/.git/refs/ralph/g9i07npg/1: |
    1b38029f3f68c500354ce7a25fff9860f8a282b1
  my project/.git/refs/ralph/g9i07npg/2: |
    532594cc90cbb49b7506fc39dc7e9569d29fc965
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/plan.md: |
    # Export

    ## Encoder
    - [x] quotes

    ## Button
    - [ ] appears
    - [ ] downloads
  my project/work.txt: "2"
