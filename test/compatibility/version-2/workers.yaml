# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: z6h1akef
  name: old
  status: paused
  reason: blocked
  iteration: 3
  max_iterations: 10
  session_id: runner-fa351d9e-c6b6-45c3-98e9-ab32e182a932
  started_at: 2026-12-29T05:53:59.424Z
  detail: |-
    The agent is blocked:
    - Task 2, "b": no key
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 17393
  tokens: 360
  cost: 0.0024
  plan:
    done: 2
    total: 3
  tasks:
    - id: "1"
      title: a
      needs: []
      status: done
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: efb0ad649aed866fcdbbab22bf336ad079abf158
    - id: "2"
      title: b
      needs: []
      status: parked
      note: no key
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
    - id: "3"
      title: c
      needs: []
      status: done
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: ad8c80c8a781f3af7271487d456c89b6ae728d90
  score: null
  gates:
    - gate: claim
      result: pass
      detail: "ticked: c"
      content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
    - gate: guard
      result: pass
      detail: no finding
      content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
    - gate: verify
      result: pass
      detail: test ! -e broken
      content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
      log: checks-3.log
    - gate: commit
      result: pass
      detail: ad8c80c
      content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
    - gate: landing
      result: pass
      detail: on main
      content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
  proof: null
  examined:
    - "test ! -e broken: passed (before the work: passed)"
    - The changed lines were read for skips, suppressions and the like.
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 2
    ended_at: 2026-12-29T05:54:04.460Z
    agent: claude
    ms: 3548
    tokens: 120
    cost: 0.0008
    files:
      - path: half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: 1084de7c349d1b1dedbd38310c0cc43803bddcc103265a609b80a381a84a8825
    words: <blocked>no key</blocked>
  - iteration: 1
    ended_at: 2026-12-29T05:54:04.750Z
    agent: claude
    ms: 292
    tokens: 120
    cost: 0.0008
    files:
      - path: a.txt
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: a"
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: guard
        result: pass
        detail: no finding
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
        log: checks-1.log
      - gate: commit
        result: pass
        detail: efb0ad6
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: landing
        result: pass
        detail: on main
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
    words: Did a.
  - iteration: 3
    ended_at: 2026-12-29T05:54:10.258Z
    agent: claude
    ms: 5507
    tokens: 120
    cost: 0.0007999999999999997
    files:
      - path: c.txt
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: c"
        content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
      - gate: guard
        result: pass
        detail: no finding
        content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
        log: checks-3.log
      - gate: commit
        result: pass
        detail: ad8c80c
        content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
      - gate: landing
        result: pass
        detail: on main
        content: a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5
    words: Did c.
diff: |2
   a.txt   | 1 +
   c.txt   | 1 +
   plan.md | 4 ++--
   3 files changed, 4 insertions(+), 2 deletions(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
  diff --git a/c.txt b/c.txt
  new file mode 100644
  index 0000000..f2ad6c7
  --- /dev/null
  +++ b/c.txt
  @@ -0,0 +1 @@
  +c
  diff --git a/plan.md b/plan.md
  index ad5f82c..9b6243d 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,3 +1,3 @@
  -- [ ] a
  +- [x] a
   - [ ] b
  -- [ ] c
  +- [x] c
files:
  .fake-host/1798523643672-8732.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 2 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 2, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): b\\nDoD 0/1, remaining: b\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"<blocked>no key</blocked>\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523643678-8715.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 1, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): a\\nDoD 0/1, remaining: a\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Did a.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523649378-9431.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 3 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 2, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): c\\nDoD 0/1, remaining: c\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nParked, with their changes set aside, so leave them for now: b (no key)\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Did c.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  my project/.claude/ralph-loop-z6h1akef.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-fa351d9e-c6b6-45c3-98e9-ab32e182a932"
    iteration: 3
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:53:59.424Z
    id: "z6h1akef"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    commit: true
    parallel: 2
    host: "claude"
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/z6h1akef/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/z6h1akef/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/z6h1akef/checks-3.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/z6h1akef/journal.jsonl: |
    {"at":"2026-12-29T05:54:00.964Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-fa351d9e-c6b6-45c3-98e9-ab32e182a932","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:59.424Z","id":"z6h1akef","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5","clean":true}}}
    {"at":"2026-12-29T05:54:02.938Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:54:03.029Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:54:04.460Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":3548,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"6cede286bfcf0d9293c82bb0eb0585f22d41eca8","content":"1084de7c349d1b1dedbd38310c0cc43803bddcc103265a609b80a381a84a8825","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:04.460Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:54:04.750Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":3840,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:04.750Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:54:06.331Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"1084de7c349d1b1dedbd38310c0cc43803bddcc103265a609b80a381a84a8825"}]}
    {"at":"2026-12-29T05:54:06.331Z","type":"worker","iteration":2,"worker":2,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:06.331Z","type":"note","iteration":2,"text":"Parked task 2, \"b\": no key"}
    {"at":"2026-12-29T05:54:06.331Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: half.txt. To see that: ralph diff z6h1akef aside-2"}
    {"at":"2026-12-29T05:54:08.609Z","type":"move","iteration":2,"name":"aside-2","from":"6cede286bfcf0d9293c82bb0eb0585f22d41eca8","to":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:08.849Z","type":"worker","iteration":2,"worker":2,"task":"t3","activity":"working"}
    {"at":"2026-12-29T05:54:10.258Z","type":"iteration","iteration":3,"words":"Did c.","elapsed_ms":9347,"tokens":360,"cost":0.0024,"task":"t3","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"597155ae1f76658f453d79097e22945049f36547","content":"cc1cb3bd8d82df43fd8df75e383a1f0b288f10bc731e6cb735b548970df4cc57","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:10.258Z","type":"worker","iteration":3,"worker":2,"task":"t3","activity":"checking"}
    {"at":"2026-12-29T05:54:11.941Z","type":"worker","iteration":1,"worker":1,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:11.972Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"efb0ad6","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"landing","result":"pass","detail":"on main","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:54:18.125Z","type":"worker","iteration":3,"worker":2,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:18.166Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"ad8c80c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]}
    {"at":"2026-12-29T05:54:18.303Z","type":"status","iteration":3,"status":"paused","reason":"blocked","detail":"The agent is blocked:\n- Task 2, \"b\": no key"}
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
    base64: RElSQwAAAAIAAAAFazNLAxlF0cxrM0sDGUXRzAAA/gAAJkBjAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLCSm5PY1rM0sJKbk9jQAA/gAAJkLiAACBpAAAAAAAAAAAAAAAAvKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNK9gEJYEBrM0r2AQlgQAAA/gAAJgNuAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLCSm5PY1rM0sJKbk9jQAA/gAAJkMwAACBpAAAAAAAAAAAAAAAGJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNK9gEJYEBrM0r2AQlgQAAA/gAAJgNwAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAAIwAtMSAxCnRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNfJA+MHQZXshC6KXl3nC7GzhKH1o=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 597828cea8ab1ca3bcb2bffe77e0d775a14f40d5 Test <test@example.invalid> 1798523638 +0000	commit (initial): Start
    597828cea8ab1ca3bcb2bffe77e0d775a14f40d5 efb0ad649aed866fcdbbab22bf336ad079abf158 Test <test@example.invalid> 1798523651 +0000	ralph: loop z6h1akef
    efb0ad649aed866fcdbbab22bf336ad079abf158 ad8c80c8a781f3af7271487d456c89b6ae728d90 Test <test@example.invalid> 1798523657 +0000	ralph: loop z6h1akef
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 597828cea8ab1ca3bcb2bffe77e0d775a14f40d5 Test <test@example.invalid> 1798523638 +0000	commit (initial): Start
    597828cea8ab1ca3bcb2bffe77e0d775a14f40d5 efb0ad649aed866fcdbbab22bf336ad079abf158 Test <test@example.invalid> 1798523651 +0000	ralph: loop z6h1akef
    efb0ad649aed866fcdbbab22bf336ad079abf158 ad8c80c8a781f3af7271487d456c89b6ae728d90 Test <test@example.invalid> 1798523657 +0000	ralph: loop z6h1akef
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/1c/6b555813e9f53fae6f029bcb42958f63da0f49:
    base64: eAErKUpNVTA0s2AwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQqSwQo+rc0p+yAYlb10A0vYCs9GvroD6xWgCnIz81LBat4pJy+5fyTs/bJsvcLps+T7+9kXcUDVFOQk5unlpjDMTnK+3nft05XmC8uYfRKf3vM9cZXFxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgCLGkX6
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/32/91e39d6c8b5d2871658160b446284f1128f852:
    base64: eAErKUpNVTA2ZTA0MDAzMVEoyEnM08tNYeAVO7Y8TWDrf+uD3Yf5oy4d8N/9ZToAKiAQxg==
  my project/.git/objects/59/7155ae1f76658f453d79097e22945049f36547:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNYrqShh+LQ2p+yDYFT20g0sYSs8G/nqDqxXgCrIzcxLBat5p5y85P6RsPfLsvUKp8+S7+9nX8QBVVOQk5inl5vCcFNh2gtNI/V9fGtr/b/G7HctsHwgaWIABAolqcUlDJrSa7TiPqnqJh63ev/p4169d+JZZwHdeDeb
  my project/.git/objects/59/7828cea8ab1ca3bcb2bffe77e0d775a14f40d5:
    base64: eAGVjUEKwjAQAD3nFXsXJGnabAoi/YN+YJtdMdDYEtfi8w3+wDnMbZi0lpIVXLAHrSKQxMXB3ZlE0ky2Jy8dzhgZmTF4bvQyMhp662OtcJOXwlmbJ/lQ2RY55edOS+YLOBzj0PngIxxtw6TfTOXPzFyVqpovU1s1NQ==
  my project/.git/objects/6c/ede286bfcf0d9293c82bb0eb0585f22d41eca8:
    base64: eAErKUpNVTA0tmAwNDAwMzFRyEjMSdMrqShhOOv4VceHS0VFVkSi9Pu9H7/9j51NgqrJzcxLBat5p5y85P6RsPfLsvUKp8+S7+9nX8QBVVOQk5inl5vCsDa+6XDN1GuPVGLTM99Kb3VN3/QhwcQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAvzQ6iw==
  my project/.git/objects/74/bc259b6d3302e02136bc31927fed2d28e6d406:
    base64: eAErKUpNVTCzYDA0MDAzMVFI1CupKGGomCGplGit9TtBlUX/2972roMz/VqhCgpyEvP0clMYeMWOLU8T2Prf+mD3Yf6oSwf8d3+ZDgC+oRy/
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/7b/dcc5c2c1d6fe0c60b7242c98e05bf8c0c15272:
    base64: eAErKUpNVTA2ZTA0MDAzMVEoyEnM08tNYVgb33S4Zuq1Ryqx6Zlvpbe6pm/6kAAAOtURCA==
  my project/.git/objects/8b/e9e8d3572e57ce74ffc1228a0cf0ae8f64283f:
    base64: eAErKUpNVTA0s2AwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQqSwQo+rc0p+yAYlb10A0vYCs9GvroD6xWgCnIz81LBat4pJy+5fyTs/bJsvcLps+T7+9kXcUDVFOQk5unlpjDwih1bniaw9b/1we7D/FGXDvjv/jLdxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgBQiETz
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/9b/6243d78ed6f2d483d0a6034c61e5de4dc8d504:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJIBrIT+YCAIgaB+k=
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/ad/8c80c8a781f3af7271487d456c89b6ae728d90:
    base64: eAGVjk1qwzAQRrvWKWafEvTjUaRQSs9QcoGRNINFbMs4Sgk5fU1ukG/xdu/x5TbPtYMd4kffmMFknxAxGMdR0AmxF21jymmwEYN4V0jLENVKGy8dWJKm4odIXIL3kktKlKxN4pynok+RkhgMiu59bBtc+Nbhq+/84QfN68THuvzRVMs3mFMMaJ1HhIPep/LrXOc3NZWVutDtCu4MWf3StI4wtbbC04+GriyfUPco9doWcEf1D4ncT2Q=
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/c5/97479ebb4bee4430168b61dd412493b4b9297d:
    base64: eAErKUpNVTCzYDA0MDAzMVFI1iupKGH4tDan7INgVPbSDSxhKzwb+eoOrFeAKijISczTy01hmJ3kfL3v2qcrzReWMfskPr3ne+IqCwAQhh6W
  my project/.git/objects/cd/41f52c4c0a24241d141875f7def8fb4fc6cd62:
    base64: eAFLyslPUjBhyEjMSQMAFYkDjw==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/d9/2096e8293227be0ead7d4ff55cbf457039e019:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJILoiViGZCwCA4geR
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/ef/b0ad649aed866fcdbbab22bf336ad079abf158:
    base64: eAGVjkFOxDAMRVnnFN6DRnUax80IIc6A5gJO4qjRtE3VCQhxeipuwF+83Xv6qa1r7WBdeOqHKgQvTEwoJSqVRF4dC48uu5Qs+kQZs1pLZpdDtw4UeLJTUpkkYpIxpmhjKcqsQ2YmQVfckMnIZ5/bATd9dHjtJ9/1W9Z90UvdvmSp+Q2Qw0R29C7A83DOpL9zXf+pGTHmJo874BXEfMiyz7C0tsOPn1HuWl6gnlHptW2AF/MLR+tO/g==
  my project/.git/objects/f2/ad6c76f0115a6ba5b00456a849810e7ec0af20:
    base64: eAFLyslPUjBiSOYCAA5oAl8=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/z6h1akef/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/z6h1akef/git/config: |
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
  my project/.git/ralph/loops/z6h1akef/git/index:
    base64: RElSQwAAAAIAAAAFazNLAxlF0cxrM0sDGUXRzAAA/gAAJkBjAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLCSm5PY1rM0sJKbk9jQAA/gAAJkLiAACBpAAAAAAAAAAAAAAAAvKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNK9gEJYEBrM0r2AQlgQAAA/gAAJgNuAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLCSm5PY1rM0sJKbk9jQAA/gAAJkMwAACBpAAAAAAAAAAAAAAAGJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNK9gEJYEBrM0r2AQlgQAAA/gAAJgNwAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEKHGtVWBPp9T+ubwKby0KVj2PaD0l0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzQyA8g+lUxcxL41XUl9YAHmiDpwX
  my project/.git/ralph/loops/z6h1akef/git/index-1:
    base64: RElSQwAAAAIAAAAEazNK+y66/VBrM0r7Lrr9UAAA/gAAJoCUAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNK+RwiP8VrM0r5HCI/xQAA/gAAJoIsAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNK+y66/VBrM0r7Lrr9UAAA/gAAJoItAACBpAAAAAAAAAAAAAAAGA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNK+R2QdcRrM0r5HZB1xAAA/gAAJoJHAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA0IDEKlqdXUa++X8VuR6c01MwhbF0d4iV0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzVUZXzqNnZspDSl2uUXR8jgL/u8p
  my project/.git/ralph/loops/z6h1akef/git/index-1.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/z6h1akef/git/index-2:
    base64: RElSQwAAAAIAAAAFazNLBC5A6YdrM0sELkDphwAA/gAAJoQKAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLBS81DVRrM0sFLzUNVAAA/gAAJkBhAACBpAAAAAAAAAAAAAAAAvKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNK+SS3g75rM0r5JLeDvgAA/gAAJoJfAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLBRsuGWVrM0sFGYLaZgAA/gAAJoBvAACBpAAAAAAAAAAAAAAAGJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNK+SS3g75rM0r5JLeDvgAA/gAAJoJmAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEKHGtVWBPp9T+ubwKby0KVj2PaD0l0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzS2fYVYUMmzAykk1/b/8y1AuPuAL
  my project/.git/ralph/loops/z6h1akef/git/index-2.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/z6h1akef/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-z6h1akef.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"c.txt\",\"plan.md\"]}"
  my project/.git/ralph/loops/z6h1akef/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/z6h1akef/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/z6h1akef/git/manifests/1c6b555813e9f53fae6f029bcb42958f63da0f49: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-z6h1akef.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"c.txt\",\"plan.md\"],\"exact\":false}"
  my project/.git/ralph/loops/z6h1akef/git/manifests/597155ae1f76658f453d79097e22945049f36547: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/z6h1akef/git/manifests/6cede286bfcf0d9293c82bb0eb0585f22d41eca8: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"half.txt\"]}"
  my project/.git/ralph/loops/z6h1akef/git/manifests/8be9e8d3572e57ce74ffc1228a0cf0ae8f64283f: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"a.txt\",\"plan.md\"],\"exact\":false}"
  my project/.git/ralph/loops/z6h1akef/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"a.txt\",\"plan.md\"],\"exact\":false}"
  my project/.git/ralph/loops/z6h1akef/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/z6h1akef/git/notices.json: '{"told":[],"allowance":104857356,"large":104857600}'
  my project/.git/ralph/loops/z6h1akef/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/z6h1akef/journal.jsonl: |
    {"at":"2026-12-29T05:54:00.964Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-fa351d9e-c6b6-45c3-98e9-ab32e182a932","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:59.424Z","id":"z6h1akef","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5","clean":true}}}
    {"at":"2026-12-29T05:54:02.938Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:54:03.029Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:54:04.460Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":3548,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"6cede286bfcf0d9293c82bb0eb0585f22d41eca8","content":"1084de7c349d1b1dedbd38310c0cc43803bddcc103265a609b80a381a84a8825","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:04.460Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:54:04.750Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":3840,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:04.750Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:54:06.331Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"1084de7c349d1b1dedbd38310c0cc43803bddcc103265a609b80a381a84a8825"}]}
    {"at":"2026-12-29T05:54:06.331Z","type":"worker","iteration":2,"worker":2,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:06.331Z","type":"note","iteration":2,"text":"Parked task 2, \"b\": no key"}
    {"at":"2026-12-29T05:54:06.331Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: half.txt. To see that: ralph diff z6h1akef aside-2"}
    {"at":"2026-12-29T05:54:08.609Z","type":"move","iteration":2,"name":"aside-2","from":"6cede286bfcf0d9293c82bb0eb0585f22d41eca8","to":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:08.849Z","type":"worker","iteration":2,"worker":2,"task":"t3","activity":"working"}
    {"at":"2026-12-29T05:54:10.258Z","type":"iteration","iteration":3,"words":"Did c.","elapsed_ms":9347,"tokens":360,"cost":0.0024,"task":"t3","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"597155ae1f76658f453d79097e22945049f36547","content":"cc1cb3bd8d82df43fd8df75e383a1f0b288f10bc731e6cb735b548970df4cc57","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:10.258Z","type":"worker","iteration":3,"worker":2,"task":"t3","activity":"checking"}
    {"at":"2026-12-29T05:54:11.941Z","type":"worker","iteration":1,"worker":1,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:11.972Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"efb0ad6","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"landing","result":"pass","detail":"on main","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:54:18.125Z","type":"worker","iteration":3,"worker":2,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:18.166Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"ad8c80c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]}
    {"at":"2026-12-29T05:54:18.303Z","type":"status","iteration":3,"status":"paused","reason":"blocked","detail":"The agent is blocked:\n- Task 2, \"b\": no key"}
  my project/.git/ralph/loops/z6h1akef/loop.json: |
    {"checksum":2579290845,"value":{"version":2,"folder":"../../../..","loop":{"id":"z6h1akef","status":"paused","reason":"blocked","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:53:59.424Z","iteration":3,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":true,"parallel":2,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent is blocked:\n- Task 2, \"b\": no key","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-fa351d9e-c6b6-45c3-98e9-ab32e182a932","process":{"pid":99999999,"born":"338718"},"agent_edits_state":false,"cursor":null,"handed_at":0,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":17393,"clock":3407941,"tokens":360,"cost":0.0024},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5","clean":true},"last":{"iteration":3,"words":"Did c.","elapsed_ms":9347,"clock":3402265,"tokens":360,"cost":0.0024,"task":"t3","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":2,"total":3},"snapshot":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"ad8c80c8a781f3af7271487d456c89b6ae728d90"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"ad8c80c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]},"tasks":{"current":null,"records":{"t1":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","name":"kept-1-t1"},"commit":"efb0ad649aed866fcdbbab22bf336ad079abf158","parent":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5","finished":1},"t2":{"status":"parked","note":"no key","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"parked_as":"blocked","failure":"no key","work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"6cede286bfcf0d9293c82bb0eb0585f22d41eca8","name":"aside-2"}},"t3":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":3,"marked_before":0,"work":{"from":"96a75751afbe5fc56e47a734d4cc216c5d1de225","to":"1c6b555813e9f53fae6f029bcb42958f63da0f49","name":"kept-3-t3"},"commit":"ad8c80c8a781f3af7271487d456c89b6ae728d90","parent":"efb0ad649aed866fcdbbab22bf336ad079abf158","finished":3}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":3,"examined":["test ! -e broken: passed (before the work: passed)"]}},"parallel":{"branch":"refs/heads/main","landed":"ad8c80c8a781f3af7271487d456c89b6ae728d90","plan":"plan.md","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"597828cea8ab1ca3bcb2bffe77e0d775a14f40d5","clean":true},"workers":[{"number":1,"top":"../my project-ralph-z6h1akef-1","folder":"../my project-ralph-z6h1akef-1","prepared":false,"outdated":false,"carry":{},"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523643821},"work":{"last":{"iteration":1,"words":"Did a.","elapsed_ms":3840,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"efb0ad649aed866fcdbbab22bf336ad079abf158","branch":""},"agent":"claude"},"good":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"efb0ad649aed866fcdbbab22bf336ad079abf158","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"efb0ad6","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"landing","result":"pass","detail":"on main","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]},"messages":{"feedback":["Ticked, and the checks pass: \"a\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour."],"guidance":[],"guidance_given":[],"handoff":""},"stop":null,"detail":"","iteration":1,"phase":"between","approval":null,"task":null},{"number":2,"top":"../my project-ralph-z6h1akef-2","folder":"../my project-ralph-z6h1akef-2","prepared":false,"outdated":false,"carry":{},"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523649502},"work":{"last":{"iteration":3,"words":"Did c.","elapsed_ms":9347,"clock":3402265,"tokens":360,"cost":0.0024,"task":"t3","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":2,"total":3},"snapshot":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"ad8c80c8a781f3af7271487d456c89b6ae728d90","branch":""},"agent":"claude"},"good":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"ad8c80c8a781f3af7271487d456c89b6ae728d90","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"ad8c80c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":""},"stop":{"status":"paused","reason":"blocked"},"detail":"The agent is blocked:\n- Task 2, \"b\": no key","iteration":3,"phase":"between","approval":null,"task":null}]}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-fa351d9e-c6b6-45c3-98e9-ab32e182a932\"\niteration: 3\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:53:59.424Z\nid: \"z6h1akef\"\nstatus: \"paused\"\nreason: \"blocked\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\ncommit: true\nparallel: 2\nhost: \"claude\"\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/z6h1akef/plan.json: |
    {"checksum":344756604,"value":{"open":["b"],"done":["a","c"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/z6h1akef/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":1184826583,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":171.99365234375,"log":"__HOME__/my project/.claude/ralph/z6h1akef/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/z6h1akef/results/e89d078e482ff15003bc4f2265a68eca.json: |
    {"checksum":1009598972,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":264.994140625,"log":"__HOME__/my project/.claude/ralph/z6h1akef/checks-3.log","output":"","tries":1,"changed":[],"content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}}
  my project/.git/ralph/loops/z6h1akef/results/f929cc4b0f113a5ddda157049b5832f8.json: |
    {"checksum":1682211830,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":281.99365234375,"log":"__HOME__/my project/.claude/ralph/z6h1akef/checks-1.log","output":"","tries":1,"changed":[],"content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}}
  my project/.git/ralph/loops/z6h1akef/tasks.json: |
    {"checksum":2797311594,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/z6h1akef/workers/1/plan-after: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/z6h1akef/workers/1/plan-before: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/z6h1akef/workers/1/plan-given: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/z6h1akef/workers/1/plan.json: |
    {"checksum":3157776710,"value":{"open":["b","c"],"done":["a"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/z6h1akef/workers/1/tasks.json: |
    {"checksum":3630200038,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/z6h1akef/workers/2/plan-after: |
    - [x] a
    - [ ] b
    - [x] c
  my project/.git/ralph/loops/z6h1akef/workers/2/plan-before: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/z6h1akef/workers/2/plan-given: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/z6h1akef/workers/2/plan.json: |
    {"checksum":344756604,"value":{"open":["b"],"done":["a","c"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/z6h1akef/workers/2/tasks.json: |
    {"checksum":2797311594,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    ad8c80c8a781f3af7271487d456c89b6ae728d90
  my project/.git/refs/ralph/z6h1akef/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/z6h1akef/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/z6h1akef/2: |
    6cede286bfcf0d9293c82bb0eb0585f22d41eca8
  my project/.git/refs/ralph/z6h1akef/3: |
    597155ae1f76658f453d79097e22945049f36547
  my project/.git/refs/ralph/z6h1akef/aside-2: |
    6cede286bfcf0d9293c82bb0eb0585f22d41eca8
  my project/.git/refs/ralph/z6h1akef/aside-2-to: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/z6h1akef/base: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/z6h1akef/good-0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/z6h1akef/good-3: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/z6h1akef/kept-1-t1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/z6h1akef/kept-3-t3: |
    1c6b555813e9f53fae6f029bcb42958f63da0f49
  my project/.git/refs/ralph/z6h1akef/latest: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/z6h1akef/lifted-3: |
    597155ae1f76658f453d79097e22945049f36547
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/c.txt: |
    c
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [ ] b
    - [x] c
  my project/test/a.test.js: |
    test('adds', () => {});
