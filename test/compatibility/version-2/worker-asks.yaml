# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: 52m6mxjm
  name: old
  status: paused
  reason: approval
  iteration: 3
  max_iterations: 10
  session_id: runner-4748ab01-d87a-40f3-a7a9-e3660a510074
  started_at: 2026-12-29T05:54:27.840Z
  detail: |-
    The agent asks for approval: drop the table
    The work is in __HOME__/my project-ralph-52m6mxjm-2, and this shows it: ralph diff 52m6mxjm --task 2
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 14584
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
      commit: f068422fce447b8e20d791450e7be4f73c480967
    - id: "2"
      title: b
      needs: []
      status: open
      note: ""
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
      commit: c5b85d6596af7a11f55b3ecb3f10d1051c8253b4
  score: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent asks for approval: drop the table"
      content: 10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888
  proof: null
  examined:
    - "test ! -e broken: passed (before the work: passed)"
    - The changed lines were read for skips, suppressions and the like.
  findings: []
  finding_details: []
  approval: drop the table
  pull_request: null
log:
  - iteration: 2
    ended_at: 2026-12-29T05:54:33.654Z
    agent: claude
    ms: 4045
    tokens: 120
    cost: 0.0008
    files:
      - path: b-half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent asks for approval: drop the table"
        content: 10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888
    words: <approval>drop the table</approval>
  - iteration: 1
    ended_at: 2026-12-29T05:54:33.892Z
    agent: claude
    ms: 276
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
        detail: f068422
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: landing
        result: pass
        detail: on main
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
    words: Did a.
  - iteration: 3
    ended_at: 2026-12-29T05:54:40.754Z
    agent: claude
    ms: 6861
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
        detail: c5b85d6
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
  .fake-host/1798523672786-12199.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 2 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 2, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): b\\nDoD 0/1, remaining: b\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"<approval>drop the table</approval>\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523672890-12185.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 1, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (0 of 3 done): a\\nDoD 0/1, remaining: a\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Did a.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523680247-13101.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Work through the plan in plan.md.\\n\\n[Ralph, iteration 3 of 10] The loop ends when every item in plan.md is done and marked so.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nYou are worker 1, in a git worktree of your own, and other agents do other tasks at the same time. Stay in this folder, do only your task, and mark it in this folder's plan.md. Ralph merges your work with theirs. Where you need a port or a database of your own, derive it from $RALPH_WORKER.\\nThese checks must pass:\\n- test ! -e broken\\nRalph commits the work once it passes, so you need not.\\nCurrent task (1 of 3 done): c\\nDoD 0/1, remaining: c\\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Did c.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  my project-ralph-52m6mxjm-1/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-52m6mxjm-1
  my project-ralph-52m6mxjm-1/a.txt: |
    a
  my project-ralph-52m6mxjm-1/c.txt: |
    c
  my project-ralph-52m6mxjm-1/mine.txt: before
  my project-ralph-52m6mxjm-1/plan.md: |
    - [x] a
    - [ ] b
    - [x] c
  my project-ralph-52m6mxjm-1/test/a.test.js: |
    test('adds', () => {});
  my project-ralph-52m6mxjm-2/.git: |
    gitdir: __HOME__/my project/.git/worktrees/my-project-ralph-52m6mxjm-2
  my project-ralph-52m6mxjm-2/b-half.txt: half
  my project-ralph-52m6mxjm-2/mine.txt: before
  my project-ralph-52m6mxjm-2/plan.md: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project-ralph-52m6mxjm-2/test/a.test.js: |
    test('adds', () => {});
  my project/.claude/ralph-loop-52m6mxjm.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-4748ab01-d87a-40f3-a7a9-e3660a510074"
    iteration: 3
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:54:27.840Z
    id: "52m6mxjm"
    status: "paused"
    reason: "approval"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    commit: true
    parallel: 2
    host: "claude"
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/52m6mxjm/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/52m6mxjm/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/52m6mxjm/checks-3.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/52m6mxjm/journal.jsonl: |
    {"at":"2026-12-29T05:54:29.621Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-4748ab01-d87a-40f3-a7a9-e3660a510074","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:54:27.840Z","id":"52m6mxjm","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"c7b7d816a5426773a4d509cf6fe755572396125b","clean":true}}}
    {"at":"2026-12-29T05:54:31.955Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:54:32.063Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:54:33.654Z","type":"iteration","iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":4045,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"83ea11801b157ac0a98e06850436603938b69ebc","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888","head":"c7b7d816a5426773a4d509cf6fe755572396125b"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:33.654Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:54:33.792Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888"}]}
    {"at":"2026-12-29T05:54:33.792Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"stopped"}
    {"at":"2026-12-29T05:54:33.892Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":4321,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"c7b7d816a5426773a4d509cf6fe755572396125b"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:33.892Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:54:39.391Z","type":"worker","iteration":1,"worker":1,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:39.439Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"f068422","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"landing","result":"pass","detail":"on main","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:54:39.722Z","type":"worker","iteration":2,"worker":1,"task":"t3","activity":"working"}
    {"at":"2026-12-29T05:54:40.754Z","type":"iteration","iteration":3,"words":"Did c.","elapsed_ms":11182,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"f068422fce447b8e20d791450e7be4f73c480967"},"agent":"claude","from":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
    {"at":"2026-12-29T05:54:40.754Z","type":"worker","iteration":3,"worker":1,"task":"t3","activity":"checking"}
    {"at":"2026-12-29T05:54:43.917Z","type":"worker","iteration":3,"worker":1,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:43.977Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"c5b85d6","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]}
    {"at":"2026-12-29T05:54:44.155Z","type":"status","iteration":3,"status":"paused","reason":"approval","detail":"The agent asks for approval: drop the table\nThe work is in __HOME__/my project-ralph-52m6mxjm-2, and this shows it: ralph diff 52m6mxjm --task 2"}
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
    base64: RElSQwAAAAIAAAAFazNLHjVn8lprM0seNWfyWgAA/gAAJtLNAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLIxp2+HNrM0sjGb/dcwAA/gAAJsNYAACBpAAAAAAAAAAAAAAAAvKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNLEhHlXjJrM0sSEeVeMgAA/gAAJqF5AACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLIxp2+HNrM0sjGnb4cwAA/gAAJsrQAACBpAAAAAAAAAAAAAAAGJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNLEhHlXjJrM0sSEeVeMgAA/gAAJqF7AACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAAIwAtMSAxCnRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNA4V3Ev+FBa0gGKt0z0E8opg5Tz4=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 c7b7d816a5426773a4d509cf6fe755572396125b Test <test@example.invalid> 1798523666 +0000	commit (initial): Start
    c7b7d816a5426773a4d509cf6fe755572396125b f068422fce447b8e20d791450e7be4f73c480967 Test <test@example.invalid> 1798523679 +0000	ralph: loop 52m6mxjm
    f068422fce447b8e20d791450e7be4f73c480967 c5b85d6596af7a11f55b3ecb3f10d1051c8253b4 Test <test@example.invalid> 1798523683 +0000	ralph: loop 52m6mxjm
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 c7b7d816a5426773a4d509cf6fe755572396125b Test <test@example.invalid> 1798523666 +0000	commit (initial): Start
    c7b7d816a5426773a4d509cf6fe755572396125b f068422fce447b8e20d791450e7be4f73c480967 Test <test@example.invalid> 1798523679 +0000	ralph: loop 52m6mxjm
    f068422fce447b8e20d791450e7be4f73c480967 c5b85d6596af7a11f55b3ecb3f10d1051c8253b4 Test <test@example.invalid> 1798523683 +0000	ralph: loop 52m6mxjm
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/1c/6b555813e9f53fae6f029bcb42958f63da0f49:
    base64: eAErKUpNVTA0s2AwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQqSwQo+rc0p+yAYlb10A0vYCs9GvroD6xWgCnIz81LBat4pJy+5fyTs/bJsvcLps+T7+9kXcUDVFOQk5unlpjDMTnK+3nft05XmC8uYfRKf3vM9cZXFxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgCLGkX6
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/32/91e39d6c8b5d2871658160b446284f1128f852:
    base64: eAErKUpNVTA2ZTA0MDAzMVEoyEnM08tNYeAVO7Y8TWDrf+uD3Yf5oy4d8N/9ZToAKiAQxg==
  my project/.git/objects/74/bc259b6d3302e02136bc31927fed2d28e6d406:
    base64: eAErKUpNVTCzYDA0MDAzMVFI1CupKGGomCGplGit9TtBlUX/2972roMz/VqhCgpyEvP0clMYeMWOLU8T2Prf+mD3Yf6oSwf8d3+ZDgC+oRy/
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/7b/dcc5c2c1d6fe0c60b7242c98e05bf8c0c15272:
    base64: eAErKUpNVTA2ZTA0MDAzMVEoyEnM08tNYVgb33S4Zuq1Ryqx6Zlvpbe6pm/6kAAAOtURCA==
  my project/.git/objects/83/ea11801b157ac0a98e06850436603938b69ebc:
    base64: eAErKUpNVTA0MWAwNDAwMzFRSNLNSMxJ0yupKGE46/hVx4dLRUVWRKL0+70fv/2PnU2CqsrNzEsFq3mnnLzk/pGw98uy9Qqnz5Lv72dfxAFVU5CTmKeXm8KwNr7pcM3Ua49UYtMz30pvdU3f9CHBxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgAM+DsT
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/9b/6243d78ed6f2d483d0a6034c61e5de4dc8d504:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJIBrIT+YCAIgaB+k=
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/c5/97479ebb4bee4430168b61dd412493b4b9297d:
    base64: eAErKUpNVTCzYDA0MDAzMVFI1iupKGH4tDan7INgVPbSDSxhKzwb+eoOrFeAKijISczTy01hmJ3kfL3v2qcrzReWMfskPr3ne+IqCwAQhh6W
  my project/.git/objects/c5/b85d6596af7a11f55b3ecb3f10d1051c8253b4:
    base64: eAGVjk1OwzAQRln7FLMvqpzx+A+hijOgXmDsjFXTOI5Sg3p8Im7At3i79/Tl3lodgBRfxi4CU3bJWhsmI7FYU1hc0RhTToTRhuLMzLpQVBvvsg4o2gVCLFmIfAqCevZxIqvFJ6HiTaago/OKv8et73CVx4D3cfBDnty2Rc51/eGlzheYfAwWjQsIJ31M5b9zQ/6pqazUlR93MG+Q1Scv2w2W3jew2Fx7frVXqEeUR+0rmLP6BUdDTYM=
  my project/.git/objects/c7/b7d816a5426773a4d509cf6fe755572396125b:
    base64: eAGVjUEKwjAQAD3nFXsXJGnabAoi/YN+YJtdMdDYEtfi8w3+wDnMbZi0lpIVXLAHrSKQxMXB3ZlE0ky2Jy8dzhgZmTF4bvQyMhp662OtcJOXwlmbJ/lQ2RY55edOS+YLOBzj0PkQAhxtw6TfTOXPzFyVqpovU7Y1Nw==
  my project/.git/objects/cd/41f52c4c0a24241d141875f7def8fb4fc6cd62:
    base64: eAFLyslPUjBhyEjMSQMAFYkDjw==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/f0/68422fce447b8e20d791450e7be4f73c480967:
    base64: eAGVjkFuwjAQRbv2KWZPFeGJx4OrCnGGKheY2BPhEsdRMBXHJ+IG/Yu3e08/1lJyA3Tho22qELwwMVmZRqUpklfHwr1LLka0PlKySRHJrLLp0iDyyOlkvZBDz9yLS3QMcfKTMhEx9sFbpNHIo13rBoPeG3y3nRd9Slln7fLyJ3NOZ7AcToT9noHDcZ+J73NN/6kZMWaQ+w3sF4j5kXm9wlzrCoTFl+dv+YS8R6XluoDtzAtN+k15
  my project/.git/objects/f2/ad6c76f0115a6ba5b00456a849810e7ec0af20:
    base64: eAFLyslPUjBiSOYCAA5oAl8=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/52m6mxjm/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/52m6mxjm/git/config: |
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
  my project/.git/ralph/loops/52m6mxjm/git/index:
    base64: RElSQwAAAAIAAAAFazNLHjVn8lprM0seNWfyWgAA/gAAJtLNAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLIxp2+HNrM0sjGb/dcwAA/gAAJsNYAACBpAAAAAAAAAAAAAAAAvKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNLEhHlXjJrM0sSEeVeMgAA/gAAJqF5AACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLIxp2+HNrM0sjGnb4cwAA/gAAJsrQAACBpAAAAAAAAAAAAAAAGJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNLEhHlXjJrM0sSEeVeMgAA/gAAJqF7AACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEKHGtVWBPp9T+ubwKby0KVj2PaD0l0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzZSjeaLe8dnS5ryJCPlZKcZen/52
  my project/.git/ralph/loops/52m6mxjm/git/index-1:
    base64: RElSQwAAAAIAAAAFazNLGQExQIRrM0sZATFAhAAA/gAAJtAuAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLIBSBGBBrM0sgFIEYEAAA/gAAJtU7AACBpAAAAAAAAAAAAAAAAvKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNLFhMS5A1rM0sWExLkDQAA/gAAJsYFAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLIBUdUE5rM0sgFR1QTgAA/gAAJsbDAACBpAAAAAAAAAAAAAAAGJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNLFhMS5A1rM0sWExLkDQAA/gAAJs+GAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEKHGtVWBPp9T+ubwKby0KVj2PaD0l0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzYJnBKboCqCJrTsU4qJk0xskhx67
  my project/.git/ralph/loops/52m6mxjm/git/index-1.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"c.txt\",\"plan.md\"]}"
  my project/.git/ralph/loops/52m6mxjm/git/index-2:
    base64: RElSQwAAAAIAAAAEazNLGDO8tIxrM0sYM7y0jAAA/gAAJs9GAACBpAAAAAAAAAAAAAAABM1B9SxMCiQkHRQYdffe+PtPxs1iAApiLWhhbGYudHh0AAAAAAAAAABrM0sWIlUkAGszSxYiVSQAAAD+AAAmwXIAAIGkAAAAAAAAAAAAAAAG7iNjpN/EVu+may5xl5ofj48HoggACG1pbmUudHh0AABrM0sWIlUkAGszSxYiVSQAAAD+AAAmz5kAAIGkAAAAAAAAAAAAAAAYrV+Cw3yV1uIkXWdp7Ru1RWey8GAAB3BsYW4ubWQAAABrM0sWI4ZQ/2szSxYjhlD/AAD+AAAmwAUAAIGkAAAAAAAAAAAAAAAYsH15dFxfRWJqW4vrZL9Lstdmj8wADnRlc3QvYS50ZXN0LmpzAAAAAFRSRUUAAAA2ADQgMQqD6hGAGxV6wKmOBoUENmA5OLaevHRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNJFpIDIPOnM33FAFrc2CLWvmQ3y4=
  my project/.git/ralph/loops/52m6mxjm/git/index-2.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"b-half.txt\"]}"
  my project/.git/ralph/loops/52m6mxjm/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-52m6mxjm.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"c.txt\",\"plan.md\"]}"
  my project/.git/ralph/loops/52m6mxjm/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/52m6mxjm/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/52m6mxjm/git/manifests/1c6b555813e9f53fae6f029bcb42958f63da0f49: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-52m6mxjm.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"c.txt\",\"plan.md\"],\"exact\":false}"
  my project/.git/ralph/loops/52m6mxjm/git/manifests/83ea11801b157ac0a98e06850436603938b69ebc: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"b-half.txt\"]}"
  my project/.git/ralph/loops/52m6mxjm/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/52m6mxjm/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"mine.txt\",\"plan.md\",\"test/a.test.js\"],\"exact\":false}"
  my project/.git/ralph/loops/52m6mxjm/git/notices.json: '{"told":[],"allowance":104857408,"large":104857600}'
  my project/.git/ralph/loops/52m6mxjm/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/52m6mxjm/journal.jsonl: |
    {"at":"2026-12-29T05:54:29.621Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-4748ab01-d87a-40f3-a7a9-e3660a510074","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:54:27.840Z","id":"52m6mxjm","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","commit":true,"parallel":2,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"c7b7d816a5426773a4d509cf6fe755572396125b","clean":true}}}
    {"at":"2026-12-29T05:54:31.955Z","type":"worker","iteration":0,"worker":1,"task":"t1","activity":"working"}
    {"at":"2026-12-29T05:54:32.063Z","type":"worker","iteration":0,"worker":2,"task":"t2","activity":"working"}
    {"at":"2026-12-29T05:54:33.654Z","type":"iteration","iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":4045,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"83ea11801b157ac0a98e06850436603938b69ebc","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888","head":"c7b7d816a5426773a4d509cf6fe755572396125b"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:33.654Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"checking"}
    {"at":"2026-12-29T05:54:33.792Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888"}]}
    {"at":"2026-12-29T05:54:33.792Z","type":"worker","iteration":2,"worker":2,"task":"t2","activity":"stopped"}
    {"at":"2026-12-29T05:54:33.892Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":4321,"tokens":240,"cost":0.0016,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"c7b7d816a5426773a4d509cf6fe755572396125b"},"agent":"claude","from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7"}
    {"at":"2026-12-29T05:54:33.892Z","type":"worker","iteration":1,"worker":1,"task":"t1","activity":"checking"}
    {"at":"2026-12-29T05:54:39.391Z","type":"worker","iteration":1,"worker":1,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:39.439Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"f068422","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"landing","result":"pass","detail":"on main","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:54:39.722Z","type":"worker","iteration":2,"worker":1,"task":"t3","activity":"working"}
    {"at":"2026-12-29T05:54:40.754Z","type":"iteration","iteration":3,"words":"Did c.","elapsed_ms":11182,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"f068422fce447b8e20d791450e7be4f73c480967"},"agent":"claude","from":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
    {"at":"2026-12-29T05:54:40.754Z","type":"worker","iteration":3,"worker":1,"task":"t3","activity":"checking"}
    {"at":"2026-12-29T05:54:43.917Z","type":"worker","iteration":3,"worker":1,"task":null,"activity":"idle"}
    {"at":"2026-12-29T05:54:43.977Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"c5b85d6","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]}
    {"at":"2026-12-29T05:54:44.155Z","type":"status","iteration":3,"status":"paused","reason":"approval","detail":"The agent asks for approval: drop the table\nThe work is in __HOME__/my project-ralph-52m6mxjm-2, and this shows it: ralph diff 52m6mxjm --task 2"}
  my project/.git/ralph/loops/52m6mxjm/loop.json: |
    {"checksum":59153907,"value":{"version":2,"folder":"../../../..","loop":{"id":"52m6mxjm","status":"paused","reason":"approval","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:54:27.840Z","iteration":3,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":true,"parallel":2,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent asks for approval: drop the table\nThe work is in __HOME__/my project-ralph-52m6mxjm-2, and this shows it: ralph diff 52m6mxjm --task 2","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-4748ab01-d87a-40f3-a7a9-e3660a510074","process":{"pid":99999999,"born":"341539"},"agent_edits_state":false,"cursor":null,"handed_at":0,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":14584,"clock":3433569,"tokens":360,"cost":0.0024},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"c7b7d816a5426773a4d509cf6fe755572396125b","clean":true},"last":{"iteration":3,"words":"Did c.","elapsed_ms":11182,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"c5b85d6596af7a11f55b3ecb3f10d1051c8253b4"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"c5b85d6","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]},"tasks":{"current":null,"records":{"t1":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","name":"kept-1-t1"},"commit":"f068422fce447b8e20d791450e7be4f73c480967","parent":"c7b7d816a5426773a4d509cf6fe755572396125b","finished":1},"t2":{"status":"open","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0},"t3":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":3,"marked_before":0,"work":{"from":"96a75751afbe5fc56e47a734d4cc216c5d1de225","to":"1c6b555813e9f53fae6f029bcb42958f63da0f49","name":"kept-3-t3"},"commit":"c5b85d6596af7a11f55b3ecb3f10d1051c8253b4","parent":"f068422fce447b8e20d791450e7be4f73c480967","finished":3}},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":{"request":"drop the table"},"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":3,"examined":["test ! -e broken: passed (before the work: passed)"]}},"parallel":{"branch":"refs/heads/main","landed":"c5b85d6596af7a11f55b3ecb3f10d1051c8253b4","plan":"plan.md","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"c7b7d816a5426773a4d509cf6fe755572396125b","clean":true},"workers":[{"number":1,"top":"../my project-ralph-52m6mxjm-1","folder":"../my project-ralph-52m6mxjm-1","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523680380},"work":{"last":{"iteration":3,"words":"Did c.","elapsed_ms":11182,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"c5b85d6596af7a11f55b3ecb3f10d1051c8253b4","branch":""},"agent":"claude"},"good":{"tree":"1c6b555813e9f53fae6f029bcb42958f63da0f49","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","head":"c5b85d6596af7a11f55b3ecb3f10d1051c8253b4","branch":""},"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[{"gate":"claim","result":"pass","detail":"ticked: c","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"guard","result":"pass","detail":"no finding","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5","log":"checks-3.log"},{"gate":"commit","result":"pass","detail":"c5b85d6","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"},{"gate":"landing","result":"pass","detail":"on main","content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}]},"messages":{"feedback":["Ticked, and the checks pass: \"c\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour."],"guidance":[],"guidance_given":[],"handoff":""},"stop":null,"detail":"","iteration":3,"phase":"between","approval":null,"task":null},{"number":2,"top":"../my project-ralph-52m6mxjm-2","folder":"../my project-ralph-52m6mxjm-2","prepared":true,"outdated":false,"carry":null,"conflicts":[],"landing":null,"closing":false,"allowance":0,"held_until":0,"owner":{"cursor":null,"handed_at":1798523672918},"work":{"last":{"iteration":2,"words":"<approval>drop the table</approval>","elapsed_ms":4045,"tokens":120,"cost":0.0008,"task":"t2","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":0,"total":3},"snapshot":{"tree":"83ea11801b157ac0a98e06850436603938b69ebc","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888","head":"c7b7d816a5426773a4d509cf6fe755572396125b"},"agent":"claude"},"good":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"c7b7d816a5426773a4d509cf6fe755572396125b","branch":""},"move":null,"unchanged":0,"signal":{"kind":"approval","text":"drop the table"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent asks for approval: drop the table","content":"10438bb72178779891e8ee2ceaaf4447f0a7b791010ada166d523664987a8888"}]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":""},"stop":{"status":"paused","reason":"approval"},"detail":"The agent asks for approval: drop the table","iteration":2,"phase":"between","approval":{"request":"drop the table"},"task":"t2"}]}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-4748ab01-d87a-40f3-a7a9-e3660a510074\"\niteration: 3\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:54:27.840Z\nid: \"52m6mxjm\"\nstatus: \"paused\"\nreason: \"approval\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\ncommit: true\nparallel: 2\nhost: \"claude\"\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/52m6mxjm/plan.json: |
    {"checksum":344756604,"value":{"open":["b"],"done":["a","c"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/52m6mxjm/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":3506565801,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":168.9951171875,"log":"__HOME__/my project/.claude/ralph/52m6mxjm/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/52m6mxjm/results/e89d078e482ff15003bc4f2265a68eca.json: |
    {"checksum":3267420486,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":124.995361328125,"log":"__HOME__/my project/.claude/ralph/52m6mxjm/checks-3.log","output":"","tries":1,"changed":[],"content":"a6bd43c7efe6b3c5de54bf8d97ab65fea8f84998f13a3308631a26acdc0814a5"}}
  my project/.git/ralph/loops/52m6mxjm/results/f929cc4b0f113a5ddda157049b5832f8.json: |
    {"checksum":3973700935,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":466.9951171875,"log":"__HOME__/my project/.claude/ralph/52m6mxjm/checks-1.log","output":"","tries":1,"changed":[],"content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}}
  my project/.git/ralph/loops/52m6mxjm/tasks.json: |
    {"checksum":2797311594,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/52m6mxjm/workers/1/plan-after: |
    - [x] a
    - [ ] b
    - [x] c
  my project/.git/ralph/loops/52m6mxjm/workers/1/plan-before: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/52m6mxjm/workers/1/plan-given: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/52m6mxjm/workers/1/plan.json: |
    {"checksum":344756604,"value":{"open":["b"],"done":["a","c"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/52m6mxjm/workers/1/tasks.json: |
    {"checksum":2797311594,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/ralph/loops/52m6mxjm/workers/2/plan-given: |
    - [ ] a
    - [ ] b
    - [ ] c
  my project/.git/ralph/loops/52m6mxjm/workers/2/plan.json: |
    {"checksum":927203500,"value":{"open":["a","b","c"],"done":[],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/52m6mxjm/workers/2/tasks.json: |
    {"checksum":4280810892,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    c5b85d6596af7a11f55b3ecb3f10d1051c8253b4
  my project/.git/refs/ralph/52m6mxjm/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/52m6mxjm/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/52m6mxjm/2: |
    83ea11801b157ac0a98e06850436603938b69ebc
  my project/.git/refs/ralph/52m6mxjm/3: |
    1c6b555813e9f53fae6f029bcb42958f63da0f49
  my project/.git/refs/ralph/52m6mxjm/base: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/52m6mxjm/good-0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/52m6mxjm/kept-1-t1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/52m6mxjm/kept-3-t3: |
    1c6b555813e9f53fae6f029bcb42958f63da0f49
  my project/.git/refs/tags: null
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/COMMIT_EDITMSG: |
    c

    Task 3: c
    Ralph loop 52m6mxjm, iteration 3.
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/HEAD: |
    c5b85d6596af7a11f55b3ecb3f10d1051c8253b4
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/ORIG_HEAD: |
    c7b7d816a5426773a4d509cf6fe755572396125b
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/gitdir: |
    __HOME__/my project-ralph-52m6mxjm-1/.git
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/index:
    base64: RElSQwAAAAIAAAAFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAHiYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAPKtbHbwEVprpbAEVqhJgQ5+wK8gAAVjLnR4dAAAAAAAazNLFhMS5A1rM0sWExLkDQAA/gAAJsYFAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAJtiQ9eO1vLUg9CmA0xh5d5NyNUEAAdwbGFuLm1kAAAAazNLFhMS5A1rM0sWExLkDQAA/gAAJs+GAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAAIwAtMSAxCnRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rN9uVW6udkP3n5Vki9XLf/aeuZ7X4=
  my project/.git/worktrees/my-project-ralph-52m6mxjm-1/logs/HEAD: |
    0000000000000000000000000000000000000000 c7b7d816a5426773a4d509cf6fe755572396125b Test <test@example.invalid> 1798523670 +0000
    c7b7d816a5426773a4d509cf6fe755572396125b f068422fce447b8e20d791450e7be4f73c480967 Test <test@example.invalid> 1798523677 +0000	commit: a
    f068422fce447b8e20d791450e7be4f73c480967 c5b85d6596af7a11f55b3ecb3f10d1051c8253b4 Test <test@example.invalid> 1798523682 +0000	commit: c
  my project/.git/worktrees/my-project-ralph-52m6mxjm-2/HEAD: |
    c7b7d816a5426773a4d509cf6fe755572396125b
  my project/.git/worktrees/my-project-ralph-52m6mxjm-2/ORIG_HEAD: |
    c7b7d816a5426773a4d509cf6fe755572396125b
  my project/.git/worktrees/my-project-ralph-52m6mxjm-2/commondir: |
    ../..
  my project/.git/worktrees/my-project-ralph-52m6mxjm-2/gitdir: |
    __HOME__/my project-ralph-52m6mxjm-2/.git
  my project/.git/worktrees/my-project-ralph-52m6mxjm-2/index:
    base64: RElSQwAAAAIAAAADazNLFiJVJABrM0sWIlUkAAAA/gAAJsFyAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLFiJVJABrM0sWIlUkAAAA/gAAJs+ZAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLFiOGUP9rM0sWI4ZQ/wAA/gAAJsAFAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzSy0qEmGm90KbTc8wsKDu1XmUyv2
  my project/.git/worktrees/my-project-ralph-52m6mxjm-2/logs/HEAD: |
    0000000000000000000000000000000000000000 c7b7d816a5426773a4d509cf6fe755572396125b Test <test@example.invalid> 1798523670 +0000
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
