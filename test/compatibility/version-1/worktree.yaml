# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: dqmht4to
  name: old
  status: paused
  reason: blocked
  iteration: 2
  max_iterations: 30
  session_id: runner-13e98640-3701-407b-9c71-96dfa7fb0799
  started_at: 2026-12-25T14:41:20.930Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project-ralph-dqmht4to
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 205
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
    ended_at: 2026-12-25T14:41:21.122Z
    ms: 109
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-25T14:41:21.214Z
    ms: 92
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
  .fake-host/1798209681073-25242.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next."},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798209681176-25257.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project-ralph-dqmht4to/.claude/ralph-loop-dqmht4to.local.md: |
    ---
    version: 1
    active: false
    session_id: "runner-13e98640-3701-407b-9c71-96dfa7fb0799"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:20.930Z
    id: "dqmht4to"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"118568"},"headless":true}
    clock: 1186192
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f","clean":true}
    elapsed_ms: 205
    handed_at: 1798209681193
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":201,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f"}}
    phase: "between"
    signal: {"kind":"blocked","text":"no key"}
    detail: "The agent is blocked: no key"
    feedback: ["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."]
    evidence: [{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]
    ---

    Build it
  my project-ralph-dqmht4to/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project-ralph-dqmht4to/.claude/ralph/dqmht4to/journal.jsonl: |
    {"at":"2026-12-25T14:41:21.020Z","type":"start","loop":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"118568"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":1185987,"tokens":0,"cost":0,"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"runner-13e98640-3701-407b-9c71-96dfa7fb0799","iteration":0,"id":"dqmht4to","prompt":"Build it","started_at":"2026-12-25T14:41:20.930Z"}}
    {"at":"2026-12-25T14:41:21.122Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":109,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f"}}
    {"at":"2026-12-25T14:41:21.214Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":201,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f"}}
    {"at":"2026-12-25T14:41:21.218Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]}
    {"at":"2026-12-25T14:41:21.218Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project-ralph-dqmht4to/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-dqmht4to
  my project-ralph-dqmht4to/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project-ralph-dqmht4to/keep.txt: protected
  my project-ralph-dqmht4to/work.txt: "2"
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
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
    base64: RElSQwAAAAIAAAAEay6AkCkbg+RrLoCQKRuD5AAA/gAAJKt8AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugJApG4Pkay6AkCkbg+QAAP4AACSregAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugJApGusgay6AkCka6yAAAP4AACSreQAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugJApGk9Fay6AkCkaT0UAAP4AACSreAAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Yb/jErXOsf2URbbA7zvVso45KmEG4=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 28b0a6ae4511ad4e663ca159a39e33363a7c192f Test <test@example.invalid> 1798209680 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 28b0a6ae4511ad4e663ca159a39e33363a7c192f Test <test@example.invalid> 1798209680 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/ralph/dqmht4to: |
    0000000000000000000000000000000000000000 28b0a6ae4511ad4e663ca159a39e33363a7c192f Test <test@example.invalid> 1798209680 +0000	branch: Created from HEAD
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/28/b0a6ae4511ad4e663ca159a39e33363a7c192f:
    base64: eAGVjUEKwjAQAD3nFXsXZLO2aQIi/YN+YNvuYqCxJa7F51v8gXOY2zDjUko28AEPVkUgdkJNQPU4DMFPzIRIDYliUvGkpIp4blvHb3ssFe7yMrjY7l4+XNZZTvm58ZynK/guRcIUIsIRd9z4m5n8mbmbcTX3BXJIM40=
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
    ../../my project-ralph-dqmht4to
  my project/.git/refs/heads/main: |
    28b0a6ae4511ad4e663ca159a39e33363a7c192f
  my project/.git/refs/heads/ralph/dqmht4to: |
    28b0a6ae4511ad4e663ca159a39e33363a7c192f
  my project/.git/refs/ralph/dqmht4to/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/dqmht4to/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/dqmht4to/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/.git/worktrees/my-project-ralph-dqmht4to/HEAD: |
    ref: refs/heads/ralph/dqmht4to
  my project/.git/worktrees/my-project-ralph-dqmht4to/ORIG_HEAD: |
    28b0a6ae4511ad4e663ca159a39e33363a7c192f
  my project/.git/worktrees/my-project-ralph-dqmht4to/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-dqmht4to/gitdir: |
    __HOME__/my project-ralph-dqmht4to/.git
  my project/.git/worktrees/my-project-ralph-dqmht4to/index:
    base64: RElSQwAAAAIAAAAEay6AkDipSTZrLoCQOKlJNgAA/gAAJKu+AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugJA4qUk2ay6AkDipSTYAAP4AACSrwQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugJA4qUk2ay6AkDipSTYAAP4AACSrwgAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugJA4qUk2ay6AkDipSTYAAP4AACSrwwAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Yb4K7DFvLeYwk2GxWY7MRv2SD3c/Q=
  my project/.git/worktrees/my-project-ralph-dqmht4to/logs/HEAD: |
    0000000000000000000000000000000000000000 28b0a6ae4511ad4e663ca159a39e33363a7c192f Test <test@example.invalid> 1798209680 +0000
    28b0a6ae4511ad4e663ca159a39e33363a7c192f 28b0a6ae4511ad4e663ca159a39e33363a7c192f Test <test@example.invalid> 1798209680 +0000	reset: moving to HEAD
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/git/HEAD: |
    ref: refs/heads/none
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/git/config: |
    [include]
    path = "../../../../../../config"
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
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/git/index:
    base64: RElSQwAAAAIAAAAEay6AkDipSTZrLoCQOKlJNgAA/gAAJKu+AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugJA4qUk2ay6AkDipSTYAAP4AACSrwQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugJA4qUk2ay6AkDipSTYAAP4AACSrwgAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugJELFIJOay6AkQsUgk4AAP4AACSrwwAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbOl/YPzEw8vtqRJD+Jbbxv548IeY=
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/git/refs/heads/.keep: ""
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/protect.json: '{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}'
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/seal.json: '{"verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":false,"accept":[],"plan":null,"until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/.git/worktrees/my-project-ralph-dqmht4to/ralph/loops/dqmht4to/spare-.md: |
    ---
    version: 1
    active: false
    session_id: "runner-13e98640-3701-407b-9c71-96dfa7fb0799"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:20.930Z
    id: "dqmht4to"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"118568"},"headless":true}
    clock: 1186192
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f","clean":true}
    elapsed_ms: 205
    handed_at: 1798209681193
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":201,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"28b0a6ae4511ad4e663ca159a39e33363a7c192f"}}
    phase: "between"
    signal: {"kind":"blocked","text":"no key"}
    detail: "The agent is blocked: no key"
    feedback: ["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."]
    evidence: [{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"}]
    ---

    Build it
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "0"
