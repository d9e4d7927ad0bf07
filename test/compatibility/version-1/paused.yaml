# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: fxkh808l
  name: old
  status: paused
  reason: blocked
  iteration: 2
  max_iterations: 30
  session_id: runner-3c2388e4-b854-43c7-8669-bb1ddf2884b4
  started_at: 2026-12-25T14:41:12.840Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 284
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
    ended_at: 2026-12-25T14:41:13.058Z
    ms: 148
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: First words.
  - iteration: 2
    ended_at: 2026-12-25T14:41:13.190Z
    ms: 130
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
  .fake-host/1798209672988-24385.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt"},{"role":"assistant","content":[{"type":"text","text":"First words."}]},{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":200,"outputTokens":40}}'
  my project/.claude/ralph-loop-fxkh808l.local.md: |
    ---
    version: 1
    # My comment
    mine: 1
    active: false
    session_id: "runner-3c2388e4-b854-43c7-8669-bb1ddf2884b4"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:12.840Z
    id: "fxkh808l"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    context: "keep"
    owner: {"process":{"pid":99999999,"born":"117758"},"headless":true}
    host_args: ["--model","sonnet"]
    clock: 1178169
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"0258f73a1f7a725c41d856f7a792b411db6a9800","clean":true}
    elapsed_ms: 284
    handed_at: 1798209673156
    cursor: {"session":"1798209672988-24385","cost":0.0015999999999999999,"tokens":240}
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":278,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"0258f73a1f7a725c41d856f7a792b411db6a9800"}}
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
  my project/.claude/ralph/fxkh808l/journal.jsonl: |
    {"at":"2026-12-25T14:41:12.918Z","type":"start","loop":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"keep","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"117758"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":["--model","sonnet"],"preset":null,"elapsed_ms":0,"clock":1177885,"tokens":0,"cost":0,"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"0258f73a1f7a725c41d856f7a792b411db6a9800","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"runner-3c2388e4-b854-43c7-8669-bb1ddf2884b4","iteration":0,"id":"fxkh808l","prompt":"Build it","started_at":"2026-12-25T14:41:12.840Z"}}
    {"at":"2026-12-25T14:41:13.058Z","type":"iteration","iteration":1,"words":"First words.","elapsed_ms":148,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"0258f73a1f7a725c41d856f7a792b411db6a9800"}}
    {"at":"2026-12-25T14:41:13.190Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":278,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"0258f73a1f7a725c41d856f7a792b411db6a9800"}}
    {"at":"2026-12-25T14:41:13.194Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]}
    {"at":"2026-12-25T14:41:13.194Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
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
    base64: RElSQwAAAAIAAAAEay6AiCLsS0xrLoCIIuxLTAAA/gAAJKFyAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugIgi7EtMay6AiCLsS0wAAP4AACOp1QAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugIgi64jyay6AiCLriPIAAP4AACOp1AAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugIgi6sZcay6AiCLqxlwAAP4AACOp0wAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Ybiw1+P61M8+DAp5wN3++PLvfT3vI=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 0258f73a1f7a725c41d856f7a792b411db6a9800 Test <test@example.invalid> 1798209672 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 0258f73a1f7a725c41d856f7a792b411db6a9800 Test <test@example.invalid> 1798209672 +0000	commit (initial): Start
  my project/.git/objects/02/58f73a1f7a725c41d856f7a792b411db6a9800:
    base64: eAGVjUEKwjAQAD3nFXsXZLO2SQMi/YN+YNvuYqCxJa7F51v8gXOY2zDjUko28AEPVkWgi0JNQPU4DMFPzIRIDYliUvGkpIp4blvHb3ssFe7yMrjY7l4+XNZZTvm58ZynK/iYOsIUIsERd9z4m5n8mbmbcTX3BXKbM48=
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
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
  my project/.git/ralph/loops/fxkh808l/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/fxkh808l/git/config: |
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
  my project/.git/ralph/loops/fxkh808l/git/index:
    base64: RElSQwAAAAIAAAAEay6AiCLsS0xrLoCIIuxLTAAA/gAAJKFyAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugIgi7EtMay6AiCLsS0wAAP4AACOp1QAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugIgi64jyay6AiCLriPIAAP4AACOp1AAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugIkIsieyay6AiQiyJ7IAAP4AACOp0wAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbiKF3nvMi1XLODXrfiADNKJDmZos=
  my project/.git/ralph/loops/fxkh808l/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/fxkh808l/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/fxkh808l/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/fxkh808l/protect.json: '{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}'
  my project/.git/ralph/loops/fxkh808l/seal.json: '{"verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":["--model","sonnet"]}'
  my project/.git/ralph/loops/fxkh808l/spare-.md: |
    ---
    version: 1
    active: false
    session_id: "runner-3c2388e4-b854-43c7-8669-bb1ddf2884b4"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:12.840Z
    id: "fxkh808l"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    context: "keep"
    owner: {"process":{"pid":99999999,"born":"117758"},"headless":true}
    host_args: ["--model","sonnet"]
    clock: 1178169
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"0258f73a1f7a725c41d856f7a792b411db6a9800","clean":true}
    elapsed_ms: 284
    handed_at: 1798209673156
    cursor: {"session":"1798209672988-24385","cost":0.0015999999999999999,"tokens":240}
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":278,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"0258f73a1f7a725c41d856f7a792b411db6a9800"}}
    phase: "between"
    signal: {"kind":"blocked","text":"no key"}
    detail: "The agent is blocked: no key"
    feedback: ["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."]
    evidence: [{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]
    ---

    Build it
  my project/.git/refs/heads/main: |
    0258f73a1f7a725c41d856f7a792b411db6a9800
  my project/.git/refs/ralph/fxkh808l/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/fxkh808l/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/fxkh808l/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
